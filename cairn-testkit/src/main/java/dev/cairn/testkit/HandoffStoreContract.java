package dev.cairn.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.handoff.HandoffStore;
import dev.cairn.domain.handoff.LogLine;
import dev.cairn.domain.handoff.Note;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What every {@link HandoffStore} must do. Implement it in a test class to prove a store. */
public interface HandoffStoreContract {
  /**
   * Opens the store under test, which is empty when a test starts. Further calls in the same test
   * open the same store, as another process would.
   */
  HandoffStore open();

  @Test
  default void aNewStoreHoldsNothing() {
    for (Note.Kind kind : Note.Kind.values()) {
      assertThat(open().note(kind)).isEmpty();
      assertThat(open().previous(kind)).isEmpty();
    }
    assertThat(open().log(5)).isEmpty();
    assertThat(open().damage()).isEmpty();
  }

  @Test
  default void aRewriteKeepsTheVersionBeforeAndLeavesTheOtherNote() {
    open().write(Note.Kind.STATE, note("facts"));
    open().write(Note.Kind.NOW, note("first"));
    assertThat(open().previous(Note.Kind.NOW)).isEmpty();

    open().write(Note.Kind.NOW, note("second"));
    open().write(Note.Kind.NOW, note("third"));

    assertThat(open().note(Note.Kind.NOW)).contains(note("third"));
    assertThat(open().previous(Note.Kind.NOW)).contains(note("second"));
    assertThat(open().note(Note.Kind.STATE)).contains(note("facts"));
    assertThat(open().previous(Note.Kind.STATE)).isEmpty();
  }

  /** A note's lines end in line feeds; a store may turn other endings into those. */
  @Test
  default void aNoteComesBackExactlyWhateverItsText() {
    RandomRecords random = new RandomRecords(3);
    for (int round = 0; round < 60; round++) {
      String text = (random.text() + "x" + random.text()).replace('\r', '\n');
      Note note = new Note(text, Instant.ofEpochMilli(round), random.text(), random.text());

      open().write(Note.Kind.NOW, note);

      assertThat(open().note(Note.Kind.NOW)).contains(note);
    }
    assertThat(open().damage()).isEmpty();
  }

  @Test
  default void theLogComesBackNewestFirstWhateverItsText() {
    RandomRecords random = new RandomRecords(4);
    List<LogLine> newestFirst = new ArrayList<>();
    for (int round = 0; round < 100; round++) {
      newestFirst.add(0, LogLine.at(noon().plusHours(7L * round), random.text()));
      open().append(newestFirst.get(0));
    }

    assertThat(open().log(Integer.MAX_VALUE)).isEqualTo(newestFirst);
    assertThat(open().log(5)).isEqualTo(newestFirst.subList(0, 5));
    assertThat(open().damage()).isEmpty();
  }

  @Test
  default void linesKeepTheirDatesWhenTheClockGoesBack() {
    LogLine first = LogLine.at(noon(), "first");
    LogLine earlier = LogLine.at(noon().minusDays(1), "second");
    LogLine third = LogLine.at(noon(), "third");

    List.of(first, earlier, third).forEach(open()::append);

    assertThat(open().log(5)).containsExactly(third, earlier, first);
  }

  @Test
  default void concurrentWritersLoseNoLine() throws Exception {
    Concurrently.run(20, writer -> open().append(LogLine.at(noon(), "line " + writer)));

    assertThat(open().log(100)).hasSize(20).doesNotHaveDuplicates();
  }

  private static Note note(String text) {
    return new Note(text, Instant.parse("2026-03-14T09:30:00Z"), "1a2b3c4", "main");
  }

  private static LocalDateTime noon() {
    return LocalDateTime.of(2026, 3, 14, 12, 0);
  }
}
