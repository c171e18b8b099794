package dev.cairn.domain.usage.internal;

import dev.cairn.domain.store.Cache;
import dev.cairn.domain.trail.internal.PrivateFiles;
import dev.cairn.domain.trail.internal.Stored;
import java.time.Clock;
import java.util.List;

/** One note for each reply, of ids and numbers alone. Now and then they are folded into sums. */
public record UsageLog(PrivateFiles files, Clock clock) {
  private static final String NOTES = "notes";
  private static final String SUMS = "sums";
  private static final int MOST_BYTES_OF_NOTES = 128 << 10;

  /** Silence leaves no note, and a mere read does not register a project. */
  public void note(Said said, int tokens) {
    if ((said.isEmpty() && tokens == 0) || !files.hasHome()) {
      return;
    }
    Cache.Turn turn = files.takeTurn();
    try (turn) {
      long bytes =
          files.append(NOTES, List.of(said.json().put("at", clock.millis()).put("tokens", tokens)));
      if (bytes > MOST_BYTES_OF_NOTES) {
        Tally tally = read();
        // In this order, a process that dies loses some counts instead of doubling them.
        files.write(NOTES, List.of());
        files.write(SUMS, tally.sums());
      }
    }
  }

  public Tally tally() {
    if (files.names("").isEmpty()) {
      return new Tally(List.of()); // taking a turn would make a folder
    }
    Cache.Turn turn = files.takeTurn();
    try (turn) {
      return read();
    }
  }

  private Tally read() {
    Tally tally = new Tally(files.read(SUMS));
    for (Stored note : files.read(NOTES)) {
      tally.add(note, clock.getZone());
    }
    return tally;
  }
}
