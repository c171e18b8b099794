package dev.cairn.domain.handoff.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.memory.EntryType;
import dev.cairn.domain.repository.WorkSince;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class WrapTest {
  private final Desk desk = new Desk();

  @Test
  void itGivesTheChecklistAndTheSizes() {
    desk.now = "\none\ntwo\n";
    desk.log("ran 3 tests");
    desk.add(EntryType.DECISION, "Outbox", "");
    desk.add(EntryType.REJECTION, "Kafka", "");
    desk.add(EntryType.EXPERIMENT, "slow", "");

    assertThat(desk.wrap().text())
        .containsSubsequence(
            "`cairn log", "`cairn decide", "`cairn gotcha", "`cairn state", "`cairn now")
        .endsWith(
            "- NOW lines: 2 of 60\n- STATE lines: 0\n- Log lines: 1\n- Decisions: 2\n- Gotchas: 1\n");
  }

  @Test
  void itListsTheWorkSinceNowAndCountsWhatItLeavesOut() {
    List<WorkSince.Commit> commits =
        Desk.numbered("change", 25)
            .lines()
            .map(subject -> new WorkSince.Commit("1a2b3c4d", subject))
            .toList();
    desk.work = new WorkSince(300, commits, Desk.numbered("file", 41).lines().toList());

    assertThat(desk.wrap().text())
        .contains("- 1a2b3c4 \"change 20\"\n- (280 more: `git log`)", "- file 40\n- (1 more:");
    assertThat(desk.wrap().json().toMap())
        .containsEntry("commit_count", 300)
        .containsEntry("changed_file_count", 41);
  }

  @Test
  void aNowOverSixtyLinesIsPointedOut() {
    desk.now = Desk.numbered("line", 60);
    assertThat(desk.handoff().findings()).isEmpty();

    desk.now = Desk.numbered("line", 61);

    assertThat(desk.wrap().text()).contains("NOW has 61 lines");
    assertThat(desk.handoff().findings()).singleElement().asString().contains("NOW has 61 lines");
  }

  @Test
  void logLinesWithoutEvidenceAreNamedAndThenCounted() {
    desk.log("ran 3 tests");
    Collections.nCopies(7, "ruled out the race").forEach(desk::log);

    assertThat(desk.handoff().findings())
        .hasSize(6)
        .last()
        .asString()
        .contains("without evidence: 2, in /home/LOG.md");
  }
}
