package dev.cairn.git.checkout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.aging.StaleDomain;
import dev.cairn.domain.aging.internal.Aging;
import dev.cairn.domain.aging.internal.AgingRules;
import dev.cairn.domain.memory.Effect;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryBuilder;
import dev.cairn.domain.memory.EntryType;
import dev.cairn.domain.memory.Origin;
import dev.cairn.domain.memory.Ref;
import dev.cairn.domain.memory.Revisit;
import dev.cairn.domain.memory.Source;
import dev.cairn.domain.repository.Dependency;
import dev.cairn.domain.stage.Phase;
import dev.cairn.domain.store.Cache;
import dev.cairn.domain.text.Message;
import dev.cairn.sources.manifest.Manifests;
import dev.cairn.testkit.GitFixture;
import dev.cairn.testkit.SettableClock;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules of aging, over real repositories. */
class AgingInRepositoryTest {
  private static final Instant WRITTEN = GitFixture.START.plusSeconds(60);
  private static final Instant LATER = GitFixture.START.plus(Duration.ofDays(10));
  private static final String CODE = "one\ntwo\nthree\nfour\nfive\nsix\nseven\neight\n";

  @TempDir Path dir;
  private final MapCache cache = new MapCache();
  private final Map<Dependency, String> dropped = new HashMap<>();
  private GitFixture repo;
  private Instant now = LATER;
  private Phase phase = Phase.GROWTH;

  @BeforeEach
  void start() {
    repo = GitFixture.init(dir);
    repo.write("src/a.js", CODE)
        .write("src/b.js", "other")
        .write("package.json", npm("moment"))
        .commit("Start");
  }

  @Test
  void contributorsHoldsAfterTheFifthAuthorAndNotBefore() {
    for (int author = 2; author <= 5; author++) {
      assertThat(revisit("contributors >= 5")).isEmpty();
      repo.by("author" + author).commit("Join");
    }
    assertThat(revisit("contributors >= 5"))
        .isEqualTo("contributors >= 5 holds: 5 authors in the last 90 days");
    now = LATER.plus(Duration.ofDays(90));
    assertThat(revisit("contributors >= 5")).isEmpty();
  }

  @Test
  void dateHoldsFromThatDay() {
    now = Instant.parse("2027-02-28T23:59:59Z");
    assertThat(revisit("date >= 2027-03-01")).isEmpty();
    now = now.plusSeconds(1);
    assertThat(revisit("date >= 2027-03-01")).endsWith("2027-03-01 has come");
  }

  @Test
  void filesCountsTrackedFiles() {
    repo.write("src/deep/c.js", "c");
    assertThat(revisit("files(src/**/*.js) > 2")).isEmpty();
    repo.commit("Add c");
    assertThat(revisit("files(src/**/*.js) > 2")).endsWith("3 files match");
  }

  @Test
  void dependencyHoldsOnceDeclaredOutsideExamples() {
    repo.write("examples/package.json", npm("kafkajs")).commit("Add an example");
    assertThat(revisit("dependency(kafkajs)")).isEmpty();
    repo.write("package.json", npm("kafkajs")).commit("Add Kafka");
    assertThat(revisit("dependency(KafkaJS)")).endsWith("kafkajs is declared");
  }

  @Test
  void existsHoldsOnceThePathIsThere() {
    assertThat(revisit("exists(k8s/)")).isEmpty();
    repo.write("k8s/app.yaml", "a");
    assertThat(revisit("exists(k8s/)")).endsWith("k8s exists");
  }

  @Test
  void stageHoldsInThatPhase() {
    assertThat(revisit("stage == maturity")).isEmpty();
    phase = Phase.MATURITY;
    assertThat(revisit("stage == maturity")).endsWith("the stage is maturity");
    assertThat(revisit("stage >= growth")).isNotEmpty();
  }

  @Test
  void anEntryIsStaleOnlyWhenAllItsFilesAreGoneAndUntilConfirmed() {
    Entry entry = about("src/a.js", "src/b.js").build();
    repo.delete("src/a.js").commit("Drop a");
    assertThat(stale(entry)).isEmpty();
    String last = repo.delete("src/b.js").commit("Drop b");
    assertThat(stale(entry)).isEqualTo("its files were deleted in " + last.substring(0, 7));

    assertThat(stale(entry.toBuilder().confirmedAt(WRITTEN).build())).isNotEmpty();
    assertThat(stale(entry.toBuilder().confirmedAt(LATER).build())).isEmpty();
    repo.commit("Carry on");
    assertThat(stale(entry)).endsWith(last.substring(0, 7));
    repo.write("src/b.js", "back");
    assertThat(stale(entry)).isEmpty();
  }

  @Test
  void renamesAreFollowedToTheEnd() {
    Entry entry = about("src/a.js").build();
    repo.delete("src/a.js").write("lib/a.ts", CODE + "nine\n").commit("Port a");
    assertThat(stale(entry)).isEmpty();
    repo.move("lib/a.ts", "core/a.ts").commit("Move a");
    assertThat(stale(entry)).isEmpty();
    String last = repo.delete("core/a.ts").commit("Drop a");
    assertThat(stale(entry)).endsWith(last.substring(0, 7));
  }

  @ParameterizedTest
  @ValueSource(strings = {"src", "src/", "src/*.js", "*.js", "./src/a.js:12"})
  void foldersAndGlobsGoStaleAndFollowRenames(String pattern) {
    Entry entry = about(pattern).build();
    assertThat(stale(entry)).isEmpty();
    repo.move("src/a.js", "lib/a.ts").delete("src/b.js").commit("Move");
    assertThat(stale(entry)).isEmpty();
    repo.delete("lib/a.ts").commit("Drop");
    assertThat(stale(entry)).isNotEmpty();
  }

  @Test
  void whatIsNotCommittedYetIsNotGone() {
    repo.write("src/new.py", "n").delete("src/a.js");
    assertThat(stale(about("src/planned.js").build())).isEmpty();
    now = LATER.plus(Duration.ofDays(30));
    assertThat(List.of("src/new.py", "src/*.py", "src/a.js", "../elsewhere.js"))
        .allMatch(file -> stale(about(file).build()).isEmpty());
    assertThat(stale(about("src/planned.js").build())).isEqualTo("its files are gone");
  }

  @Test
  void theFilesOfARevertedChangeDoNotCount() {
    repo.revert(repo.write("cache.js", "lru").commit("Add a cache"), "");
    Source source = new Source(Source.Kind.GIT_REVERT, List.of(Ref.file("cache.js")), "", WRITTEN);
    assertThat(stale(about("cache.js").build())).isNotEmpty();
    assertThat(stale(about().source(source).build())).isEmpty();
  }

  @Test
  void aChoiceGoesStaleWhenItsDependencyIsDroppedAfterwards() {
    String drop = repo.write("package.json", npm("dayjs")).commit("Replace moment");
    dropped.put(new Dependency("npm", "moment"), drop);

    for (String subject : List.of("moment", "Use Moment for dates", "使用 moment 处理日期")) {
      assertThat(stale(decision(subject).build()))
          .isEqualTo("moment was dropped in " + drop.substring(0, 7));
    }
    for (String subject :
        List.of("Replace moment with dayjs", "Do not use moment", "Use moment matching")) {
      assertThat(stale(decision(subject).build())).isEmpty();
    }
    assertThat(stale(decision("moment").createdAt(LATER).build())).isEmpty();
    assertThat(stale(decision("moment").confirmedAt(LATER).build())).isEmpty();
    assertThat(stale(decision("moment").effect(Effect.AVOID_SUGGESTION).build())).isEmpty();
  }

  @Test
  void aDomainIsStaleAfterThreeMonthsWithoutANewOrConfirmedEntry() {
    List<Entry> entries =
        List.of(
            decision("JWT").domain("auth").updatedAt(LATER).build(),
            decision("REST").domain("api").confirmedAt(LATER).build(),
            decision("Gulp").domain("build").origin(Origin.GIT).build(),
            decision("MySQL").domain("database").build(),
            decision("Flyway").domain("database").createdAt(LATER).build());
    SettableClock clock =
        new SettableClock(WRITTEN.atZone(ZoneOffset.UTC).plusMonths(3).toInstant());
    AgingRules rules =
        new AgingRules(new GitCheckout(dir, Map.of(), cache, Manifests::new), Cache.NONE, clock);
    assertThat(rules.staleDomains(entries)).isEmpty();

    clock.advance(Duration.ofSeconds(1));

    assertThat(rules.staleDomains(entries)).containsExactly(new StaleDomain("auth", WRITTEN));
  }

  @Test
  void historyIsReadOnlyWhenNeededAndOnceForEachHead() {
    assess(about("src/a.js").revisit(when("the team grows")).build());
    assertThat(cache.writes()).isZero();

    repo.delete("src/a.js").commit("Drop a");
    Entry entry = about("src/a.js").revisit(when("contributors >= 1")).build();
    Aging first = assess(entry);
    int writes = cache.writes();
    assertThat(assess(entry)).isEqualTo(first);
    assertThat(cache.writes()).isEqualTo(writes).isPositive();
  }

  private String revisit(String condition) {
    return said(assess(decision("Kafka").revisit(when(condition)).build()).revisit());
  }

  private String stale(Entry entry) {
    return said(assess(entry).stale());
  }

  private Aging assess(Entry entry) {
    return new AgingRules(
            new GitCheckout(dir, Map.of(), cache, Manifests::new),
            cache,
            Clock.fixed(now, ZoneOffset.UTC))
        .assess(List.of(entry), phase, dropped, "");
  }

  private static String said(Map<String, Message> byId) {
    return byId.containsKey("id") ? byId.get("id").toString() : "";
  }

  private static Revisit when(String condition) {
    return new Revisit(List.of(condition), Revisit.State.NOT_MET);
  }

  private static EntryBuilder decision(String subject) {
    return Entry.builder("id", EntryType.DECISION, subject, WRITTEN);
  }

  private static EntryBuilder about(String... files) {
    List<Ref> refs = Stream.of(files).map(Ref::file).toList();
    return decision("Layout").source(new Source(Source.Kind.CONVERSATION, refs, "", WRITTEN));
  }

  private static String npm(String name) {
    return "{\"dependencies\":{\"" + name + "\":\"1\"}}";
  }
}
