package dev.cairn.store.yaml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.store.Config;
import dev.cairn.domain.store.MemoryStore;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class EditedFilesTest extends StoreFixture {
  private Entry clean;

  @BeforeEach
  void readTheCleanFile() throws IOException {
    put(KAFKA_FILE, KAFKA);
    clean = onlyEntry();
  }

  static Stream<Arguments> harmlessEdits() {
    return Stream.of(
        arguments("\n", "\r\n"),
        arguments("\n", "  \n\n"),
        arguments("id: mem_kafka\n", "\uFEFF# A note\n---\n"),
        arguments("rejection", "Rejection"),
        arguments("git-revert", "GIT_REVERT"),
        arguments("active", "ａｃｔｉｖｅ"),
        arguments("domain:", "Domain:"),
        arguments("subject:\n  name:", "SUBJECT:\n  Name:"),
        arguments("status: active", "status:\nscope: ''\nhealth:\nkeywords: ~"),
        arguments("subject:\n  name:", "subject:"),
        arguments("when:\n    -", "when:"),
        arguments("2026-03-14T00:00:00Z", "2026/3/14"),
        arguments("2026-03-14T00:00:00Z", "March 14, 2026"),
        arguments("2026-03-14T00:00:00Z", "2026-03-14 08:00:00 +0800"));
  }

  @ParameterizedTest
  @MethodSource("harmlessEdits")
  void anotherSpellingGivesTheSameEntry(String from, String to) throws IOException {
    assertThat(KAFKA).contains(from);
    put(KAFKA_FILE, KAFKA.replace(from, to));

    assertThat(onlyEntry()).isEqualTo(clean);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-16", "x-UTF-16LE-BOM", "GBK"})
  void anotherEncodingGivesTheSameEntryAndIsRewrittenAsUtf8(String charset) throws IOException {
    put(KAFKA_FILE, KAFKA.getBytes(Charset.forName(charset)));
    assertThat(onlyEntry()).isEqualTo(clean);

    save(archived(clean));

    assertThat(Files.readString(file(KAFKA_FILE))).contains("值班的人不会运维", "archived");
  }

  @ParameterizedTest
  @ValueSource(strings = {"mem_kafka.yml", "MEM_KAFKA.YAML", "why not 卡夫卡 100%+.yaml"})
  void aRenamedFileIsReadAndRewrittenInPlace(String name) throws IOException {
    // In two steps, since some file systems take a change of case for no change.
    Files.move(Files.move(file(KAFKA_FILE), file("moved")), file("memory/" + name));

    save(archived(onlyEntry()));

    assertThat(onlyEntry()).isEqualTo(archived(clean));
    assertThat(file("memory").toFile().list()).containsExactly(name);
  }

  @ParameterizedTest
  @ValueSource(strings = {"no", "1.10", "007", "2026-03-14", "true"})
  void aBareSubjectStaysTextThroughARewrite(String subject) throws IOException {
    put(KAFKA_FILE, KAFKA.replace("name: Kafka", "name: " + subject));

    save(archived(onlyEntry()));

    assertThat(onlyEntry().subject()).isEqualTo(subject);
  }

  @Test
  void editorsOwnFilesAreIgnored() throws IOException {
    for (String name : List.of(".#a.yaml", "._a.yaml", "a.yaml~", "a.yaml.orig", "README.md")) {
      put("memory/" + name, "[");
    }

    assertThat(onlyEntry()).isEqualTo(clean);
  }

  @Test
  void aRewriteKeepsLeadingCommentsUnknownKeysAndLineEndings() throws IOException {
    String edited =
        "# Agreed in March\n\n# See the wiki\n"
            + KAFKA
                .replace("  name: Kafka\n", "  name: Kafka\n  owner: platform\n")
                .replace("orders.js\n", "orders.js\n      note: the consumer\n")
            + "ticket:\n  numbers: [12, 13]\n";
    put(KAFKA_FILE, edited.replace("\n", "\r\n"));

    save(archived(onlyEntry()));

    assertThat(Files.readString(file(KAFKA_FILE)))
        .startsWith("# Agreed in March\r\n\r\n# See the wiki\r\nid: mem_kafka\r\n")
        .contains("status: archived", "  owner: platform", "      note: the consumer")
        .contains("ticket:\r\n  numbers:\r\n    - 12\r\n    - 13\r\n");
  }

  @Test
  void savingWhatAFileAlreadySaysLeavesItsLayout() throws IOException {
    String commented = KAFKA.replace("status: active", "status: active # until June");
    put(KAFKA_FILE, commented);

    save(clean);

    assertThat(file(KAFKA_FILE)).hasContent(commented);
  }

  static Stream<Arguments> damagingEdits() {
    return Stream.of(
        arguments(
            "status: active", "<<<<<<< HEAD\na: 1\n=======\na: 2\n>>>>>>> b", ":4", "conflict"),
        arguments("type: rejection", "type: rejektion", ":2", "Use one of: decision, rejection"),
        arguments("type: file", "type: fiel", ":17", "source.refs"),
        arguments("type: rejection\n", "", "", "The key type is missing"),
        arguments("status: active", "status: active\nstatus: archived", ":5", "appears twice"),
        arguments("  name:", "\tname:", ":6", "tab"),
        arguments("domain: ", "domain：", ":3", "full-width colon"),
        arguments("不用消息队列", "rule: no queues", ":7", "must be in quotes"),
        arguments("不用消息队列", "\"no queues", ":7", "not valid YAML"),
        arguments("不用消息队列", "[WIP]", ":7", "put it in quotes"),
        arguments("不用消息队列", "a\u001b[2J", ":7", "control character"),
        arguments("2026-03-14T00:00:00Z", "03/04/2026", ":19", "unambiguous date"),
        arguments("created_at", "---\ncreated_at", ":20", "second record"),
        arguments("name: ", "name：", ":5", "plain colon and a space after name"),
        arguments(": ", ":\u00A0", ":1", "no-break"),
        arguments("id: mem_kafka", "```yaml", ":1", "code fence"),
        arguments(KAFKA, "", "", "empty"),
        arguments(KAFKA, "- a list", ":1", "key: value"));
  }

  @ParameterizedTest
  @MethodSource("damagingEdits")
  void aDamagedFileIsNamedSkippedAndNeverOverwritten(
      String from, String to, String line, String cause) throws IOException {
    String damaged = KAFKA.replace(from, to);
    put(KAFKA_FILE, damaged);
    save(decision("mem_rest"));

    assertThat(open().read().entries()).containsExactly(decision("mem_rest"));
    assertThat(skipped())
        .singleElement()
        .asString()
        .startsWith("Skipped .cairn/" + KAFKA_FILE + line + ": ")
        .contains(cause);
    assertFails(() -> save(clean), CairnException.Code.DAMAGED, KAFKA_FILE, cause);
    assertThat(Files.readString(file(KAFKA_FILE))).isEqualTo(damaged);

    put(KAFKA_FILE, KAFKA);
    assertThat(skipped()).isEmpty();
  }

  @Test
  void aCopyWithTheSameIdIsNamedAndTheOriginalIsServed() throws IOException {
    put("memory/a copy.yaml", KAFKA.replace("name: Kafka", "name: Pulsar"));

    assertThat(open().read().entries()).containsExactly(clean);
    assertThat(skipped()).singleElement().asString().contains("a copy.yaml", "same id");
  }

  @Test
  void aDamagedConfigIsNamedAndKeptWhileEntriesAreServed() throws IOException {
    put("config.yaml", "project: [");
    Runnable saveConfig =
        () -> {
          try (MemoryStore.Writer writer = open().lock()) {
            writer.save(Config.initial("shop", "", List.of()));
          }
        };

    assertFails(saveConfig, CairnException.Code.DAMAGED, "config.yaml");
    assertThat(open().read().entries()).containsExactly(clean);
    assertThat(file("config.yaml")).hasContent("project: [");
  }

  @ParameterizedTest
  @ValueSource(strings = {"3", "3.0", "\"10.1\""})
  void aNewerFormatIsRefusedByNameAndLeftAlone(String version) throws IOException {
    put("config.yaml", "version: " + version + "\ntrust_policy: [[new]]\n");
    Map<Path, ByteBuffer> before = snapshot(project);

    String name = "format version " + version.replace("\"", "");
    assertFails(() -> open().read(), CairnException.Code.NEWER_FORMAT, name);
    assertFails(() -> save(archived(clean)), CairnException.Code.NEWER_FORMAT, name);
    assertThat(snapshot(project)).isEqualTo(before);
  }

  @Test
  void aNewerMinorVersionIsReadAndNotLowered() throws IOException {
    put("config.yaml", "version: \"2.7\"\nproject: shop\nlater: true\n");
    Config config = open().read().config().orElseThrow();

    try (MemoryStore.Writer writer = open().lock()) {
      writer.save(
          new Config(
              "store",
              "",
              List.of(),
              config.policy(),
              Optional.empty(),
              false,
              Set.of(),
              config.extras()));
    }

    assertThat(file("config.yaml")).content().contains("version: \"2.7\"", "store", "later: true");
  }
}
