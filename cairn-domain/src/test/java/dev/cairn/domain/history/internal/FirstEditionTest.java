package dev.cairn.domain.history.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.history.Timeline;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Option;
import dev.cairn.domain.memory.Origin;
import dev.cairn.domain.memory.Ref;
import dev.cairn.domain.memory.Source;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.signal.SignalType;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What becomes of the lessons that the first release stored. */
class FirstEditionTest {
  private final InMemoryHistory repo = new InMemoryHistory();
  private final Mined mined = new Mined(repo);
  private String start;

  @BeforeEach
  void start() {
    start =
        repo.write("npm.deps", "moment")
            .write("playground/npm.deps", "axios")
            .write("package.json", "\"chokidar\": \"4.0.1\"")
            .commit("Start");
  }

  /** A rejection from the latest commit, with the id that the first release gave it. */
  private Entry stored(SignalType type, String subject, String reason) {
    Timeline timeline = repo.open().orElseThrow();
    String commit = timeline.tip();
    Instant time = ((InMemoryTimeline) timeline).snapshots().get(commit).commit().time();
    boolean revert = type == SignalType.REVERT;
    Source.Kind kind = revert ? Source.Kind.GIT_REVERT : Source.Kind.GIT_DEPENDENCY;
    String id = Ids.stable("mem", time, subject, commit + " " + type.spelling() + " " + subject);
    return Entry.builder(id, type.entryType(), subject, time)
        .effect(type.effect())
        .origin(Origin.GIT)
        .source(new Source(kind, List.of(Ref.commit(commit)), "", time))
        .category("npm")
        .rejected(List.of(new Option(subject, reason)))
        .forbid(revert ? List.of() : List.of("dependency:" + subject))
        .build();
  }

  private static Entry confirmed(Entry entry) {
    return entry.toBuilder().origin(Origin.CONFIRMED).build();
  }

  @Test
  void oneWithoutAReasonBecomesHistoryUnlessAPersonStandsBehindIt() {
    repo.write("npm.deps", "").commit("Drop moment");
    Entry bare = stored(SignalType.DEPENDENCY_REMOVED, "moment", "");

    assertThat(mined.whyOverturned(bare)).get().asString().contains("No reason was found");
    assertThat(mined.only().entry().id()).isNotEqualTo(bare.id());
    assertThat(mined.whyOverturned(confirmed(bare))).isEmpty();
    assertThat(
            mined.whyOverturned(stored(SignalType.DEPENDENCY_REMOVED, "moment", "Too big for us")))
        .isEmpty();
  }

  @Test
  void oneThatTodaysRulesDrawTooStays() {
    repo.write("npm.deps", "")
        .commit("Drop moment\n\nIt is unmaintained.\n\nThanks to all who helped.");

    assertThat(
            mined.whyOverturned(
                stored(SignalType.DEPENDENCY_REMOVED, "moment", "Commit: “It is unmaintained.”")))
        .isEmpty();
    assertThat(
            mined.whyOverturned(
                stored(
                    SignalType.DEPENDENCY_REMOVED,
                    "moment",
                    "Commit: “Thanks to all who helped.”")))
        .get()
        .asString()
        .contains("closer reading");
  }

  @Test
  void aWrongOneIsOverturnedEvenIfConfirmed() {
    repo.write("playground/npm.deps", "").commit("Drop axios");
    Entry sample = stored(SignalType.DEPENDENCY_REMOVED, "axios", "");
    repo.write("package.json", "\"chokidar\": \"3.6.0\"").commit("revert: use chokidar v3");
    Entry inverted = stored(SignalType.REVERT, "use chokidar v3", "");

    assertThat(mined.whyOverturned(confirmed(sample))).get().asString().contains("from a sample");
    assertThat(mined.whyOverturned(confirmed(inverted))).get().asString().contains("The diff of");
  }

  @Test
  void aCloneThatLacksTheCommitOverturnsNothing() {
    repo.write("npm.deps", "").write("playground/npm.deps", "").commit("Drop moment and axios");
    MinedLessons behind = mined.miner().asOf(start).orElseThrow();

    assertThat(behind.overturned(stored(SignalType.DEPENDENCY_REMOVED, "moment", ""))).isEmpty();
    assertThat(behind.overturned(stored(SignalType.DEPENDENCY_REMOVED, "axios", ""))).isEmpty();
  }
}
