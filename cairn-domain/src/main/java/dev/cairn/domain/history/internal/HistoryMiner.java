package dev.cairn.domain.history.internal;

import dev.cairn.domain.codec.internal.BytesIn;
import dev.cairn.domain.history.History;
import dev.cairn.domain.history.HistoryReport;
import dev.cairn.domain.history.Progress;
import dev.cairn.domain.history.Timeline;
import dev.cairn.domain.store.Cache;
import java.nio.ByteBuffer;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Learns from a project's history, and keeps what it learned in the cache. It writes no store. Safe
 * for threads; processes that race leave one of their results, and either is right.
 */
public final class HistoryMiner {
  /** Small, and read by every command. */
  private static final String LESSONS = "lessons";

  /** Larger, and read only to go on from where the last scan stopped. */
  private static final String CHRONICLE = "chronicle";

  /** The chronicle at the last earlier revision that was asked about; the next is mostly later. */
  private static final String CHECKPOINT = "checkpoint";

  private record Decoded(ByteBuffer bytes, MinedLessons learned) {}

  private final Supplier<History> history;
  private final Cache cache;
  private final Clock clock;
  private volatile @Nullable Decoded last;

  /** {@code history} is asked for only when Git is needed, so that reading loads no adapter. */
  public HistoryMiner(Supplier<History> history, Cache cache, Clock clock) {
    this.history = history;
    this.cache = cache;
    this.clock = clock;
  }

  /** The result of the last catch-up, by any process. It never waits, and never reads Git. */
  public Optional<MinedLessons> cached() {
    Decoded known = last;
    Optional<ByteBuffer> bytes = cache.read(LESSONS);
    if (bytes.isPresent() && (known == null || !known.bytes.equals(bytes.get()))) {
      known = new Decoded(bytes.get(), MinedLessons.read(new BytesIn(bytes.get())));
      last = known;
    }
    return known == null ? Optional.empty() : Optional.of(known.learned);
  }

  /** Reads the commits that are new since the last call, or all if history was rewritten. */
  public synchronized MinedLessons catchUp(Progress progress) {
    Optional<Timeline> opened = history.get().open();
    if (opened.isEmpty()) {
      return remember(cached().filter(known -> known.tip().isEmpty()).orElse(MinedLessons.NOTHING));
    }
    try (Timeline timeline = opened.get()) {
      return remember(
          cached()
              .filter(known -> isCurrent(known, timeline))
              .orElseGet(() -> readOn(timeline, progress)));
    }
  }

  /**
   * What was known at a revision, before later commits overturned or added anything. It leaves
   * {@link #cached} as it is. Empty if the revision names no commit.
   */
  public Optional<MinedLessons> asOf(String revision) {
    Optional<Timeline> opened = history.get().openAt(revision);
    if (opened.isEmpty()) {
      return Optional.empty();
    }
    try (Timeline timeline = opened.get()) {
      return cached()
          .filter(known -> known.reach().covers(timeline))
          .or(() -> Optional.of(readAside(timeline)));
    }
  }

  /** Reads the whole history, without reading or writing the cache. */
  public HistoryReport readWhole(Progress progress) {
    Optional<Timeline> opened = history.get().open();
    if (opened.isEmpty()) {
      return MinedLessons.NOTHING.report(List.of());
    }
    try (Timeline timeline = opened.get()) {
      MiningState chronicle = new MiningState();
      chronicle.readOn(timeline, progress);
      return chronicle.report(today());
    }
  }

  /** The stage moves with the calendar, even when no commit comes. */
  private boolean isCurrent(MinedLessons known, Timeline timeline) {
    return known.reach().covers(timeline) && known.stage().updatedAt().equals(today());
  }

  private MinedLessons readOn(Timeline timeline, Progress progress) {
    MiningState chronicle = resumed(CHRONICLE, timeline).orElseGet(MiningState::new);
    chronicle.readOn(timeline, progress);
    cache.write(CHRONICLE, chronicle.toBytes());
    return chronicle.learned(today());
  }

  private MinedLessons readAside(Timeline timeline) {
    MiningState chronicle =
        resumed(CHRONICLE, timeline)
            .or(() -> resumed(CHECKPOINT, timeline))
            .orElseGet(MiningState::new);
    chronicle.readOn(timeline, Progress.NONE);
    cache.write(CHECKPOINT, chronicle.toBytes());
    return chronicle.learned(today());
  }

  private Optional<MiningState> resumed(String name, Timeline timeline) {
    return cache
        .read(name)
        .map(bytes -> new MiningState(new BytesIn(bytes)))
        .filter(earlier -> earlier.leadsTo(timeline));
  }

  private MinedLessons remember(MinedLessons learned) {
    Decoded known = last;
    if (known == null || !learned.equals(known.learned) || cache.read(LESSONS).isEmpty()) {
      ByteBuffer bytes = learned.toBytes();
      cache.write(LESSONS, bytes.duplicate());
      last = new Decoded(bytes, learned);
    }
    return learned;
  }

  private Instant today() {
    return clock.instant().truncatedTo(ChronoUnit.DAYS);
  }
}
