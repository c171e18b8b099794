package dev.cairn.store.yaml;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.memory.Entry;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HandTypedTest extends StoreFixture {
  private static final String FILE = "memory/kafka.yaml";
  private static final String START = "type: rejection\nsubject: Kafka\n";

  @Test
  void commentsStayWithWhatTheySpeakOf() throws IOException {
    put(
        FILE,
        """
        # heading
        type: rejection # trailing
        subject: "Kafka # not a comment"
        rejected:
          # above the reason
          reason: |  # on a block
            One
            # still text
        keywords: [queue, # in a list
          broker]
        # the end
        """);
    Entry archived = archived(onlyEntry());

    save(archived);

    assertThat(onlyEntry()).isEqualTo(archived);
    assertThat(file(FILE))
        .content()
        .startsWith("# heading\n")
        .endsWith("\n# the end\n")
        .contains(
            "type: rejection # trailing\n",
            "  # above the reason\n  reason: | # on a block\n",
            "- queue # in a list\n")
        .containsOnlyOnce("# still text");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "reason: Caused outage #4521 and lost orders",
        "rejected: Kafka, see #4521 and lost orders",
        "revisit:\n  when:\n    - fixed #4521 and lost orders",
        "summary: #4521 and lost orders"
      })
  void aSentenceThatAHashCutsIsNamedBeforeAndAfterARewrite(String typed) throws IOException {
    put(FILE, START + typed + "\n");
    assertThat(slips())
        .singleElement()
        .asString()
        .contains("kafka.yaml:" + (2 + typed.lines().count()), "\"#4521 and lost orders\"");

    save(archived(onlyEntry()));

    assertThat(slips()).singleElement().asString().contains("\"#4521 and lost orders\"");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "forbids: [dependency:kafkajs] | forbids | forbid",
        "forbidden: [dependency:kafkajs] | forbidden | forbid",
        "behaviour_effect: warn_before | behaviour_effect | behavior_effect",
        "also-rejected: [Pulsar] | also-rejected | also_rejected",
        "revisit_when: later | revisit_when | revisit.when",
        "instruction: Ask first | instruction | behavior_effect.instruction",
        "rejected: {what: Kafka, reson: cost} | rejected.reson | rejected.reason",
        "rejected: {what: Kafka, why: cost} | rejected.why | rejected.reason",
        "rejected: {what: Kafka, forbid: [x]} | rejected.forbid | forbid"
      })
  void aMisspeltOrMisplacedKeyIsNamedAndKept(String typed, String key, String meant)
      throws IOException {
    put(FILE, START + typed + "\n");
    String advice = "The key " + key + " is not read. Write it as " + meant + ",";
    assertThat(slips()).singleElement().asString().contains("kafka.yaml:3", advice);

    save(archived(onlyEntry()));

    assertThat(slips()).singleElement().asString().contains(advice);
  }

  @Test
  void aMisspeltKeyOfAnItemIsNamedAndKept() throws IOException {
    put(FILE, START + "rejected: Kafka\nalso_rejected: [{what: Pulsar, resaon: cost}]\n");

    save(archived(onlyEntry()));

    assertThat(slips())
        .singleElement()
        .asString()
        .contains("also_rejected[0].resaon is not read. Write it as also_rejected[0].reason,");
  }

  @Test
  void aMisplacedPolicyIsNamed() throws IOException {
    put("config.yaml", "trust_polcy:\n  never_auto: []\nL2_staged: [\"domain == 'auth'\"]\n");

    assertThat(slips())
        .satisfiesExactly(
            slip -> assertThat(slip).contains("config.yaml:1", "as trust_policy,"),
            slip -> assertThat(slip).contains("config.yaml:3", "as trust_policy.L2_staged,"));
  }

  @Test
  void aWritersOwnKeysCommentsAndFilesAreLeftInPeace() throws IOException {
    put(
        FILE,
        START
            + "status: active #todo\nsummary: Too much # ask ops\nowner: ops\nnotes: none\ndate: today\ncreated_by: ops\nx_reason: ours\nlearned_from: git\n");
    put("memory/README.md", "One file for each entry.\n");
    put("memory/kafka.yaml.orig", START);

    assertThat(slips()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"rejection", "decision"})
  void aReasonBesideTheSubjectIsTheEntrysReason(String type) throws IOException {
    put(FILE, "type: " + type + "\nsubject: Kafka\nreason: Nobody can operate it\n");

    save(archived(onlyEntry()));

    assertThat(onlyEntry().reason()).isEqualTo("Nobody can operate it");
    assertThat(onlyEntry().extras()).isEmpty();
  }

  @Test
  void theUnknownKeyOfAnItemThatIsGoneBecomesAComment() throws IOException {
    put(FILE, START + "rejected:\n  - what: Kafka\n    ticket: OPS-7\n");

    save(archived(onlyEntry()));

    assertThat(file(FILE)).content().endsWith("# rejected[0].ticket: \"OPS-7\"\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "memory/backend/kafka.yaml",
        "memory/kafka.yaml.txt",
        "memory/kafka",
        "memories/kafka.yml",
        "kafka.yaml"
      })
  void anEntryThatIsOutOfPlaceIsNamed(String name) throws IOException {
    put(name, START);

    assertThat(slips())
        .singleElement()
        .asString()
        .startsWith(".cairn/" + name + ": It is not read.");
  }

  private List<String> slips() {
    assertThat(skipped()).isEmpty();
    return open().slips().stream().map(slip -> slip.place() + ": " + slip.cause()).toList();
  }
}
