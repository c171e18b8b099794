package dev.cairn.cli.hook;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.cli.Sandbox;
import dev.cairn.domain.check.ChangeScope;
import dev.cairn.domain.hook.HookEvent;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.recall.ContextReply;
import dev.cairn.domain.recall.ContextRequest;
import dev.cairn.domain.usage.Counts;
import dev.cairn.domain.usage.DayUse;
import dev.cairn.domain.usage.EntryUse;
import dev.cairn.domain.usage.Stats;
import dev.cairn.ports.ProjectMemory;
import dev.cairn.runtime.Cairn;
import dev.cairn.testkit.SettableClock;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** What is counted of a real project, and what is kept of that. */
class UsageTest {
  private static final HookEvent ASK_FOR_KAFKA = new HookEvent.Prompt("Add a Kafka consumer");

  private final SettableClock clock = new SettableClock(Instant.parse("2040-01-01T12:00:00Z"));
  private Shop shop;
  private ProjectMemory memory;

  @BeforeEach
  void openShop(@TempDir Path folder) {
    shop = new Shop(folder);
    memory = open();
  }

  @Test
  void hooksCountEachEntryInTheWayThatTheyBroughtItUp() {
    memory.hook("a", ASK_FOR_KAFKA);
    memory.hook("a", ASK_FOR_KAFKA); // silent, since it has been told
    memory.hook("b", new HookEvent.Plan("I will add Kafka for the queue."));
    clock.advance(Duration.ofDays(1));
    memory.hook("b", new HookEvent.Shell(HookEvent.Timing.BEFORE, "npm install kafkajs"));

    Stats stats = memory.stats();
    assertThat(stats.entries()).extracting(EntryUse::subject).containsExactly("Queue in Postgres");
    assertThat(stats.entries().get(0).counts()).isEqualTo(new Counts(1, 1, 1));
    assertThat(stats.entries().get(0).last()).isEqualTo(clock.instant());
    assertThat(stats.days())
        .extracting(DayUse::counts)
        .containsExactly(new Counts(1, 1, 0), new Counts(0, 0, 1));
    assertThat(stats.days()).allMatch(day -> day.tokens() > 20);
    assertThat(stats.neverServed())
        .extracting(Entry::subject)
        .containsExactlyInAnyOrder("Log through pino", "Refunds run twice");
  }

  @Test
  void aStartThatTwoSettingsFilesReportCountsOnce() {
    memory.hook("a", new HookEvent.Start(HookEvent.Cause.NEW));
    memory.hook("a", new HookEvent.Start(HookEvent.Cause.NEW));

    assertThat(memory.stats().total()).isEqualTo(new Counts(3, 0, 0));
  }

  @Test
  void silenceAndAPersonsOwnLookLeaveNoNote() {
    memory.hook("a", new HookEvent.Prompt("Fix the typo in the footer"));
    memory.warmUp();
    memory.check(new ChangeScope.WorkingTree());
    memory.context(ContextRequest.of("Add a Kafka consumer"));
    shop.box.type("", shop.dir(), "context", "--task", "Add a Kafka consumer").succeeded();

    assertThat(shop.box.run(shop.dir(), "stats").out()).startsWith("Nothing has been counted");
    assertThat(usageFiles()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anEntryIsOverriddenByOtherChangesOnOtherDays(boolean fromALayer) {
    if (fromALayer) {
      memory.layers().promote("pino", "user");
      memory.archive("pino");
    }
    stageAndCheck("a.js");
    stageAndCheck("b.js"); // on the same day
    clock.advance(Duration.ofDays(1));
    memory.check(new ChangeScope.Index()); // the same change
    stageAndCheck("c.js");
    clock.advance(Duration.ofDays(1));
    shop.repository.write("d.js", "console.log(1);\n");
    memory.check(new ChangeScope.WorkingTree()); // it may yet be taken back
    assertThat(memory.stats().overridden()).isEmpty();

    stageAndCheck("d.js");
    assertThat(memory.stats().overridden())
        .extracting(EntryUse::subject)
        .containsExactly("Log through pino");
    assertThat(shop.box.run(shop.dir(), "stats").out()).containsPattern("pino +on 3 days");
  }

  @Test
  void parallelWritersLoseNothingAndTheNotesStaySmall() {
    ContextReply reply = memory.context(ContextRequest.of(""));
    IntStream.range(0, 3)
        .parallel()
        .mapToObj(any -> open())
        .forEach(own -> IntStream.range(0, 500).forEach(any -> own.served(reply)));

    assertThat(memory.stats().entries())
        .hasSize(3)
        .allMatch(use -> use.counts().equals(new Counts(1500, 0, 0)));
    assertThat(memory.stats().total().told()).isEqualTo(4500);
    assertThat(String.join("", usageFiles().values())).hasSizeLessThan(140_000);
  }

  @Test
  void theCountsOutlastErasedTrailsAndGoWithTheProject() {
    shop.box.json(shop.dir(), "context", "--task", "Add a Kafka consumer");
    shop.box.json(shop.dir(), "forget", "--trails");

    JsonNode stats = shop.box.json(shop.dir(), "stats");
    assertThat(stats.path("told").asInt()).isPositive();
    assertThat(stats.path("entries").get(0).propertyNames())
        .contains("id", "told", "warned", "denied", "last");
    assertThat(String.join("", usageFiles().values())).doesNotContain("consumer");

    shop.box.json(shop.box.root(), "forget", "web-shop", "--purge");
    shop.box.json(shop.dir(), "context", "--task", "Add a Kafka consumer");
    assertThat(usageFiles()).isEmpty();
  }

  private void stageAndCheck(String file) {
    shop.repository.write(file, "console.log(1);\n").stage(file);
    memory.check(new ChangeScope.Index());
  }

  private ProjectMemory open() {
    return Cairn.builder().environment(shop.box.environment()).clock(clock).open(shop.dir());
  }

  private Map<String, String> usageFiles() {
    Map<String, String> files = Sandbox.snapshot(shop.box.cairnHome());
    files.keySet().removeIf(name -> !name.contains("usage"));
    return files;
  }
}
