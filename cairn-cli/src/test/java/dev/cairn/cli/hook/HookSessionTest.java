package dev.cairn.cli.hook;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.cli.Sandbox;
import dev.cairn.domain.hook.AgentSession;
import dev.cairn.domain.hook.FileEdit;
import dev.cairn.domain.hook.HookEvent;
import dev.cairn.domain.signal.Report;
import dev.cairn.domain.signal.SignalType;
import dev.cairn.ports.ProjectMemory;
import dev.cairn.runtime.Cairn;
import dev.cairn.runtime.text.O200kTokenCounter;
import dev.cairn.testkit.SettableClock;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Sessions in a real project and its cache. The rules themselves are tested in the domain. */
class HookSessionTest {
  private static final HookEvent KAFKA = new HookEvent.Prompt("Add a Kafka consumer");
  private static final HookEvent STOP = new HookEvent.Stop(true);

  private final SettableClock clock = new SettableClock(Instant.now().plusSeconds(600));
  private Shop shop;
  private ProjectMemory memory;

  @BeforeEach
  void openShop(@TempDir Path folder) {
    shop = new Shop(folder);
    memory = Cairn.builder().environment(shop.box.environment()).clock(clock).open(shop.dir());
  }

  @Test
  void remembersWhatEachSessionWasTold() {
    assertThat(said("a", KAFKA)).contains("Queue in Postgres");
    assertThat(said("a", KAFKA)).isEmpty();
    assertThat(said("b", KAFKA)).contains("Queue in Postgres");

    assertThat(said("a", new HookEvent.Compaction())).isEmpty();
    assertThat(said("a", KAFKA)).contains("Queue in Postgres");
  }

  @Test
  void aSubagentDoesNotAskWhatTheUserHasToldItsParent() {
    said("a", KAFKA);
    said("a", new HookEvent.Prompt("Yes, go ahead"));
    HookEvent task = new HookEvent.Task("Add a Kafka consumer");

    assertThat(memory.hook(new AgentSession("a", "1", "", "", "", false), task).text()).isEmpty();
    assertThat(memory.hook(new AgentSession("b", "1", "", "", "", false), task).text())
        .contains("ask");
  }

  @Test
  void anEditOfAManifestBringsOnlyWhatBearsOnItsLines() {
    for (String symptom : List.of("Express 5 breaks the router", "Sharp needs a compiler")) {
      memory.record(
          Report.ofGotcha(symptom).fix("Keep it as it is").files(List.of("package.json")).build());
    }

    assertThat(said("a", manifestWith("\"4\",\n    \"zod\": \"3\""))).isEmpty();
    assertThat(said("a", manifestWith("\"5\""))).contains("Express 5").doesNotContain("Sharp");
  }

  @Test
  void aNewRuleOnACommandHoldsAtOnceOrAfterAMinuteIfItWasWrittenByHand() throws IOException {
    HookEvent curl = new HookEvent.Shell(HookEvent.Timing.BEFORE, "curl -s host");
    HookEvent wget = new HookEvent.Shell(HookEvent.Timing.BEFORE, "wget host");
    assertThat(said("a", curl) + said("a", curl)).isEmpty();

    memory.record(
        Report.of(SignalType.DECISION, "Stay offline")
            .reason("Audits")
            .forbid(List.of("command:curl"))
            .build());
    assertThat(said("a", curl)).contains("Stay offline");

    Files.writeString(
        shop.dir().resolve(".cairn/memory/a.yaml"),
        "type: decision\nsubject: Mirror it\nforbid_commands: [wget]\n");
    clock.advance(Duration.ofMinutes(1));
    assertThat(said("a", wget)).contains("Mirror it");
  }

  @Test
  void aConstraintThatWaitsForReviewIsToldAtStartAsUnconfirmed() {
    memory.record(
        Report.of(SignalType.USER_CONSTRAINT, "Keep money in cents").reason("Floats").build());

    assertThat(said("a", new HookEvent.Start(HookEvent.Cause.NEW)))
        .containsPattern("Unconfirmed.*\n- Keep money in cents");
  }

  private static HookEvent manifestWith(String version) {
    FileEdit file =
        new FileEdit(
            "package.json", Optional.of(Shop.MANIFEST), Shop.MANIFEST.replace("\"4\"", version));
    return new HookEvent.Edit(HookEvent.Timing.BEFORE, List.of(file));
  }

  @Test
  void keepsAPromptsMatchesWithin400Tokens() {
    for (int i = 0; i < 6; i++) {
      memory.record(
          Report.of(SignalType.DECISION, "Cache " + i + " in files")
              .rejected(List.of("Memcached"))
              .reason("运维成本太高 and slow. ".repeat(100))
              .build());
    }

    String text = said("a", new HookEvent.Prompt("Try Memcached"));

    assertThat(text).contains("Memcached");
    assertThat(new O200kTokenCounter(shop.box.root()).count(text)).isLessThanOrEqualTo(400);
  }

  @Test
  void aLogLineOrAReportPutsOffTheReminder() {
    editFor(40);
    memory.log("Fixed refunds | pay.js | 12 tests pass", false);
    editFor(20);
    assertThat(said("a", STOP)).isEmpty();

    memory.record(Report.ofGotcha("Ports collide").fix("use port 0").build());
    editFor(20);
    assertThat(said("a", STOP)).isEmpty();
    editFor(15);
    assertThat(said("a", STOP)).isNotEmpty();
  }

  @Test
  void obeysTheConfigsSwitches() throws IOException {
    switchOff("prompt");

    assertThat(said("a", KAFKA)).isEmpty();
  }

  @Test
  void doctorNamesASwitchThatIsNone() throws IOException {
    switchOff("promt");

    assertThat(shop.box.run(shop.dir(), "doctor").out()).contains("\"promt\"", "session_start");
  }

  @Test
  void hooksThatRunAtOnceGiveAnEntryOnce() {
    said("warm-up", KAFKA);

    assertThat(
            IntStream.range(0, 8)
                .mapToObj(
                    i ->
                        CompletableFuture.supplyAsync(
                            () -> said("a", KAFKA), task -> new Thread(task).start()))
                .toList()
                .stream()
                .map(CompletableFuture::join))
        .filteredOn(text -> !text.isEmpty())
        .hasSize(1);
  }

  @Test
  void forgetsOldSessionsSoThatTheCacheStaysBounded() {
    said("first", KAFKA);
    IntStream.range(0, 600).forEach(i -> said("session " + i, KAFKA));

    assertThat(said("session 599", KAFKA)).isEmpty();
    assertThat(said("first", KAFKA)).isNotEmpty();
    assertThat(Sandbox.snapshot(shop.box.cairnHome().resolve("cache"))).hasSizeLessThan(100);
    assertThat(Sandbox.snapshot(shop.box.cairnHome().resolve("projects"))).hasSizeLessThan(70);
  }

  private void switchOff(String key) throws IOException {
    Files.writeString(
        shop.dir().resolve(".cairn/config.yaml"),
        "hooks:\n  " + key + ": false\n",
        StandardOpenOption.APPEND);
  }

  private void editFor(int minutes) {
    clock.advance(Duration.ofMinutes(1));
    said("a", edit("a.js", "a"));
    clock.advance(Duration.ofMinutes(minutes));
    said("a", edit("a.js", "b"));
  }

  private String said(String session, HookEvent event) {
    return memory.hook(session, event).text();
  }

  private static HookEvent edit(String path, String after) {
    return new HookEvent.Edit(
        HookEvent.Timing.BEFORE, List.of(new FileEdit(path, Optional.of(""), after)));
  }
}
