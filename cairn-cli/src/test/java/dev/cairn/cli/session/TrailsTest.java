package dev.cairn.cli.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.cli.Sandbox;
import dev.cairn.domain.hook.HookEvent;
import dev.cairn.ports.BootRequest;
import dev.cairn.ports.ProjectMemory;
import dev.cairn.runtime.Cairn;
import dev.cairn.testkit.GitFixture;
import dev.cairn.testkit.SettableClock;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What a session that nobody wrapped leaves for the next. */
class TrailsTest {
  private static final String GOAL = "Make refunds idempotent";

  private Sandbox box;
  private GitFixture shop;
  private PlayedSession session;

  @BeforeEach
  void openShop(@TempDir Path folder) {
    box = new Sandbox(folder);
    shop = box.project("shop", "repo");
    shop.commit("Add the memory");
    session = PlayedSession.in(box, shop.dir(), "one");
  }

  @Test
  void showsTheGoalHowFarItGotAndWhatIsLeft() {
    session.prompt(GOAL);
    session.todos(1, "Read the ledger", "Add the key", "Run the tests");
    session.edit("src/refund.js");
    session.fail("npm test", "> jest\nError: refund ran twice");
    session.stop("The key is in, but one test **fails**.");
    session.prompt("go on");
    shop.write("notes.txt", "mine");

    assertThat(boot().replaceAll("\\d{4}-\\d\\d-\\d\\d \\d\\d:\\d\\d", "TIME"))
        .contains(
            """
            --- Unfinished: Claude Code, branch main, last active TIME ---
            - Goal: "Make refunds idempotent"
            - Last request: "go on"
            - Its last turn has not ended: it was cut off, or is still running.
            - Edited, and uncommitted: src/refund.js
            - To do (started): Add the key
            - To do: Run the tests
            - Last failure: "npm test" → "Error: refund ran twice"
            - The agent, before the last request: "The key is in, but one test fails."

            --- Other uncommitted files ---
            - notes.txt
            """);
  }

  @Test
  void givesFinishedAndCommittedWorkOneLine() {
    work(session, GOAL, "refund.js");
    assertThat(boot()).contains("--- Left uncommitted");

    shop.commit("Key refunds");

    assertThat(boot().lines().filter(line -> line.contains(GOAL) || line.contains("refund.js")))
        .singleElement()
        .asString()
        .contains("finished, with nothing uncommitted", GOAL, "refund.js");
  }

  @Test
  void aLaterSessionThatCarriesTheWorkThroughClosesItsToDos() {
    session.prompt(GOAL);
    session.todos(0, "Add the key");
    session.edit("refund.js");
    work(PlayedSession.in(box, shop.dir(), "two"), "Finish the refund work", "refund.js");
    assertThat(boot()).contains("Add the key");

    shop.commit("Key refunds");

    assertThat(boot()).contains(GOAL, "moved on").doesNotContain("Add the key", "Unfinished");
  }

  @Test
  void nowCoversWhatWasDoneBeforeIt() {
    session.prompt(GOAL);
    session.edit("refund.js");
    session.send("PreCompact", Map.of());
    cairn("now", "--set", "Next: the ledger");
    session.stop("I have left a handoff.");
    assertThat(boot()).contains("Next: the ledger", "- refund.js").doesNotContain(GOAL);

    session.prompt("Now round the totals");

    assertThat(boot()).contains("Next: the ledger", "Now round the totals");
  }

  @Test
  void aTurnHasEndedThoughItsTranscriptComesLate() {
    session.send("Stop", Map.of());
    session.write("user", GOAL);
    session.write("assistant", "They already are.");
    assertThat(boot()).contains(GOAL, "ended, with no edits seen");

    session.write("user", "Then test them");

    assertThat(boot()).contains("has not ended");
  }

  @Test
  void copilotsTranscriptIsFoundThoughNoEventNamesIt() {
    String prompt =
        "{'hook_event_name':'UserPromptSubmit','session_id':'s1','prompt':'Fix refunds'}";
    box.pipe(prompt.replace('\'', '"'), shop.dir(), "hook", "--agent", "copilot").succeeded();
    PlayedSession.append(
        box.root().resolve("home/.copilot/session-state/s1/events.jsonl"),
        "{'type':'assistant.message','data':{'content':'Reading the ledger'}}".replace('\'', '"'));

    assertThat(boot()).contains("Unfinished: Copilot", "Fix refunds", "Reading the ledger");
  }

  @Test
  void aCompactedSessionGetsItsOwnTrailBackAndASubagentNone() {
    session.prompt(GOAL);
    session.todos(0, "Add the key");

    assertThat(session.send("SessionStart", Map.of("source", "compact")))
        .contains("This session so far", GOAL, "Add the key")
        .doesNotContain("cut off");
    assertThat(session.send("SubagentStart", Map.of("agent_id", "helper")))
        .contains("Cairn")
        .doesNotContain(GOAL);
  }

  @Test
  void anEditThatWasRefusedIsNone() {
    session.prompt(GOAL);
    Map<String, ?> input = Map.of("file_path", "schema.sql", "content", "x");
    session.write("assistant", List.of(Map.of("id", "e", "name", "Write", "input", input)));
    session.send("PreToolUse", Map.of("tool_name", "Write", "tool_input", input));
    session.write(
        "user",
        List.of(
            Map.of(
                "type",
                "tool_result",
                "tool_use_id",
                "e",
                "is_error",
                true,
                "content",
                "The user doesn't want it")));

    assertThat(boot()).contains(GOAL).doesNotContain("schema.sql");
  }

  @Test
  void theStartHookAsksForARecapOnlyOfOpenWorkAndNeverToWait() {
    assertThat(session.start()).contains("Cairn boot").doesNotContain("recap");
    session.prompt(GOAL);

    assertThat(PlayedSession.in(box, shop.dir(), "two").start())
        .contains(GOAL, "get on with it", "recap")
        .doesNotContain("wait");
    assertThat(boot()).contains("stop and wait");
  }

  @Test
  void withoutHooksBootAndWrapNameTheBranchAndTheDirtyFiles() {
    shop.branch("refunds").write("refund.js", "x");

    assertThat(boot()).contains("Branch: refunds\n", "- refund.js");
    assertThat(cairn("wrap")).contains("Branch: refunds\n", "- refund.js");
  }

  @Test
  void theTrailIsRedactedAndStaysOutOfTheRepository() {
    String secret = "ghp_" + "a1B2c3D4e5".repeat(4).substring(0, 36);
    Map<String, String> before = Sandbox.snapshot(shop.dir());
    session.prompt("From now on deploy with " + secret);
    session.todos(0, "Rotate " + secret);
    session.fail("deploy " + secret, "Error: bad token " + secret);
    session.refuse("login " + secret, "Do not use " + secret);
    session.stop("x ".repeat(185) + secret + " y".repeat(400));

    assertThat(Sandbox.snapshot(box.cairnHome()).toString())
        .contains("From now on deploy with [REDACTED]")
        .doesNotContain("ghp_a");
    assertThat(Sandbox.snapshot(shop.dir())).isEqualTo(before);
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Needs POSIX permissions")
  void onlyItsOwnerCanReadIt() throws IOException {
    work(session, "Never use Redis here", "refund.js");

    assertThat(mode(privateFolder())).isEqualTo("rwx------");
    try (Stream<Path> files = Files.list(privateFolder())) {
      assertThat(files.filter(file -> file.toString().endsWith(".jsonl")))
          .isNotEmpty()
          .allSatisfy(file -> assertThat(mode(file)).isEqualTo("rw-------"));
    }
  }

  @Test
  void forgettingErasesItForGoodEvenIfTheSessionGoesOn() {
    work(session, "Never use Redis for refunds", "refund.js");

    assertThat(cairn("forget", "--trails")).contains("trails: 1");
    session.prompt("Round the totals");

    assertThat(Sandbox.snapshot(box.cairnHome()).entrySet())
        .filteredOn(file -> file.getValue().contains("use Redis"))
        .isEmpty();
    assertThat(boot()).contains("Round the totals");
  }

  @Test
  void theSwitchKeepsNothing() {
    PlayedSession.append(shop.dir().resolve(".cairn/config.yaml"), "hooks:\n  trail: false\n");

    work(session, "Never use Redis for refunds", "refund.js");

    assertThat(privateFolder()).doesNotExist();
    assertThat(box.run(shop.dir(), "doctor").out()).doesNotContain("trail");
  }

  @Test
  void whatWasKeptBeforeTheSwitchStillGoesInTime() {
    SettableClock clock = new SettableClock(Instant.now());
    ProjectMemory memory =
        Cairn.builder().environment(box.environment()).clock(clock).open(shop.dir());
    memory.hook("one", new HookEvent.Prompt(GOAL));
    PlayedSession.append(shop.dir().resolve(".cairn/config.yaml"), "hooks:\n  trail: false\n");
    clock.advance(Duration.ofDays(31));

    memory.boot(BootRequest.COMPACT);

    assertThat(privateFolder()).isDirectoryNotContaining("glob:**/trail-*");
  }

  @Test
  void aTrailGoesAfterThirtyDays() {
    SettableClock clock = new SettableClock(Instant.now());
    ProjectMemory memory =
        Cairn.builder().environment(box.environment()).clock(clock).open(shop.dir());
    memory.hook("one", new HookEvent.Prompt(GOAL));
    clock.advance(Duration.ofDays(29));
    assertThat(memory.boot(BootRequest.COMPACT).text()).contains(GOAL, "was cut off in the middle");

    clock.advance(Duration.ofDays(2));

    assertThat(memory.boot(BootRequest.COMPACT).text()).doesNotContain(GOAL);
    assertThat(privateFolder()).isDirectoryNotContaining("glob:**/trail-*");
  }

  @Test
  void aDamagedTrailOrTranscriptIsNoError() throws IOException {
    work(session, GOAL, "refund.js");
    Files.writeString(session.transcript(), "<html>\0");
    assertThat(session.stop("Done.")).isEmpty();
    assertThat(boot()).contains(GOAL);

    try (Stream<Path> files = Files.list(privateFolder())) {
      for (Path file : files.toList()) {
        Files.writeString(file, "{\"key\": 7, \"todos\": [1]}\n{\"cut");
      }
    }
    session.prompt("Round the totals");

    assertThat(boot()).contains("Round the totals");
  }

  @Test
  void aCloneThatWasNeverSetUpKeepsATrailToo() {
    Path clone = shop.cloneTo(box.root().resolve("other/shop")).dir();

    PlayedSession.in(box, clone, "one").prompt(GOAL);

    assertThat(box.run(clone, "boot").out()).contains(GOAL);
    assertThat(boot()).doesNotContain(GOAL);
  }

  @Test
  void initAndInstallSayThatTrailsAreKept() {
    assertThat(box.run(box.repository("new").dir(), "init", "--yes").out()).contains("hooks.trail");
    assertThat(cairn("install", "claude")).containsOnlyOnce("hooks.trail");
  }

  private static void work(PlayedSession session, String goal, String file) {
    session.prompt(goal);
    session.edit(file);
    session.stop("Done.");
  }

  private Path privateFolder() {
    return box.cairnHome().resolve("projects/shop/private");
  }

  private static String mode(Path path) throws IOException {
    return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
  }

  private String boot() {
    return cairn("boot");
  }

  private String cairn(String... arguments) {
    return box.run(shop.dir(), arguments).succeeded().out();
  }
}
