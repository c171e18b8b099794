package dev.cairn.cli.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.cli.Sandbox;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What sessions leave for {@code learn}, and when the agent is asked to read it. */
class LearnFromSessionsTest {
  private static final String ERROR = "Error: the config in /tmp/run-%d is not trusted";

  private Sandbox box;
  private Path shop;
  private PlayedSession session;

  @BeforeEach
  void openShop(@TempDir Path folder) {
    box = new Sandbox(folder);
    shop = box.project("shop", "repo").dir();
    session = PlayedSession.in(box, shop, "one");
  }

  @Test
  void promptsAndRefusalsComeOnceWithWhatWentBeforeAndTheBestFirst() {
    session.prompt("Add a cache");
    session.stop("Shall I use Memcached?");
    session.prompt("no, it cannot replicate");
    session.refuse("npm install lru", "keep it dependency free");
    session.write("user", "<system-reminder>Never use tabs</system-reminder>");
    session.write("user", "Cairn: files were edited for over 30 minutes");
    session.prompt("ok push");
    session.stop("Pushed.");

    assertThat(texts())
        .containsExactly(
            "keep it dependency free [[said in refusing: npm install lru]]",
            "no, it cannot replicate [[after: Shall I use Memcached?]]",
            "Add a cache");
  }

  @Test
  void aProgramsPromptIsNoPassageEvenInTheTranscript() {
    session.send("UserPromptSubmit", Map.of("prompt", "Check the nightly build", "source", "sdk"));
    session.write("user", "Check the nightly build");
    session.stop("It is green.");

    assertThat(texts()).isEmpty();
  }

  @Test
  void aFailureIsAPassageOnceASecondSessionMeetsIt() {
    for (int run = 0; run < 2; run++) {
      session.fail("mise run lint", ERROR.formatted(run));
      session.run("mise trust");
      session.run("mise run lint");
    }
    session.stop("Done.");
    assertThat(texts()).isEmpty();

    PlayedSession next = PlayedSession.in(box, shop, "two");
    next.fail("mise run test", ERROR.formatted(7));
    next.stop("Stuck.");

    assertThat(texts())
        .singleElement()
        .asString()
        .contains("is not trusted", "Then this worked: `mise trust`", "2 sessions");
  }

  @Test
  void whatWasMendedInTheCodeOrOnlyHiddenIsNoRemedy() {
    for (String id : List.of("two", "three")) {
      PlayedSession other = PlayedSession.in(box, shop, id);
      other.fail("npm test", "Error: totals do not add up");
      other.edit("total.js");
      other.run("npm test -- total");
      other.fail("npm run lint", "Error: a variable is unused");
      other.run("npm run lint | tail -5");
      other.stop("Done.");
    }

    assertThat(texts()).isEmpty();
  }

  @Test
  void anEntryCitesTheDayAndCarriesNoPathOfThisMachine() {
    String home = box.root().resolve("home").toString();
    String said =
        "Never edit " + shop + "/dist, " + home + "/bin/gen and /mnt/c/Users/kim/gen write it";
    session.prompt(said + ". Also my cat is ill");
    Map<String, String> claim =
        Map.of(
            "passage",
            passages().at("/0/id").asString(),
            "quote",
            said,
            "what",
            "Editing " + shop + "/dist");

    assertThat(submit(Map.of("entries", List.of(claim))).path("written")).hasSize(1);

    assertThat(Sandbox.snapshot(shop.resolve(".cairn")).values().toString())
        .contains("Editing dist", "~/bin/gen and ~/gen")
        .doesNotContain(box.root().toString(), "kim", "my cat");
    assertThat(box.json(shop, "context", "--task", "Editing dist").findValue("cite").asString())
        .matches("session \\d{4}-\\d\\d-\\d\\d");
    assertThat(texts()).isEmpty();
  }

  @Test
  void aPromptIsNotFoundFromAnotherProject() {
    session.prompt("Move the invoices to Fastly");
    Path bank = box.project("bank", "repo").dir();

    assertThat(cairn("find", "--all", "Fastly")).contains("Move the invoices");
    assertThat(box.run(bank, "find", "--all", "Fastly").out()).doesNotContain("Move the invoices");
  }

  @Test
  void aPromptIsFoundButNotServedUnlessItStatedARuleThatNobodyHasJudged() {
    session.prompt("Move the invoices to Fastly");
    session.prompt("Never use Varnish");
    assertThat(cairn("find", "Fastly")).contains("Move the invoices");
    assertThat(cairn("context", "--json", "--task", "Put Fastly or Varnish before the invoices"))
        .contains("Never use Varnish")
        .doesNotContain("Move the invoices");

    submit(Map.of("read", passages().findValuesAsString("id")));

    assertThat(cairn("context", "--json", "--task", "Add Varnish")).doesNotContain("Never use");
  }

  @Test
  void theStopHookAsksForOneBatchOnceEnoughHasGatheredAndNeverTwiceInARow() {
    gather(0, 24);
    assertThat(session.stop("Done.")).isEmpty();
    gather(24, 25);
    assertThat(session.send("Stop", Map.of("stop_hook_active", true))).isEmpty();
    assertThat(session.send("Stop", Map.of("agent_id", "helper"))).isEmpty();

    assertThat(session.stop("Done.")).contains("--from sessions --budget 2000");

    gather(25, 50);
    assertThat(session.stop("Done.")).isEmpty();
    assertThat(session.stop("Done.")).contains("cairn_learn");
    assertThat(session.stop("Done.") + session.stop("Done.")).isEmpty();
  }

  @Test
  void nobodyIsAskedToLearnWhatHasBeenRead() {
    gather(0, 25);
    submit(Map.of("read", passages().findValuesAsString("id")));

    assertThat(session.stop("Done.")).isEmpty();
  }

  @Test
  void aHeadlessRunIsNotAskedNorIsAnyoneOnceItIsSwitchedOff() {
    gather(0, 25);
    box.environment().put("CLAUDE_CODE_ENTRYPOINT", "sdk-cli");
    assertThat(PlayedSession.in(box, shop, "script").stop("Done.")).isEmpty();
    box.environment().remove("CLAUDE_CODE_ENTRYPOINT");

    PlayedSession.append(shop.resolve(".cairn/config.yaml"), "hooks:\n  learn: false\n");

    assertThat(session.stop("Done.")).isEmpty();
    assertThat(texts()).hasSize(25);
  }

  private void gather(int from, int to) {
    for (int number = from; number < to; number++) {
      session.write("user", "Fix report " + number);
    }
  }

  private JsonNode submit(Map<String, ?> answer) {
    String json = JsonMapper.shared().writeValueAsString(answer);
    return box.pipe(json, shop, "learn", "--submit", "-", "--json").succeeded().json();
  }

  private JsonNode passages() {
    session.send("PreCompact", Map.of());
    return box.json(shop, "learn", "--from", "sessions").path("passages");
  }

  private List<String> texts() {
    return passages().findValuesAsString("text");
  }

  private String cairn(String... arguments) {
    return box.run(shop, arguments).succeeded().out();
  }
}
