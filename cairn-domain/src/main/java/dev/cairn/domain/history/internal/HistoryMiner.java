package dev.cairn.domain.history.internal;

import dev.cairn.domain.evidence.internal.CommitEvidence;
import dev.cairn.domain.evidence.internal.CommitEvidence.Told;
import dev.cairn.domain.history.History;
import dev.cairn.domain.history.HistoryReport;
import dev.cairn.domain.history.Progress;
import dev.cairn.domain.history.Timeline;
import dev.cairn.domain.history.internal.revert.RevertLedger;
import dev.cairn.domain.store.Cache;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Learns from a project's history, and keeps what it learned in the cache. It writes no store. Safe
 * for threads; processes that race leave one of their results, and either is right.
 */
public final class HistoryMiner implements CommitEvidence {
  /** Small, and read by every command. */
  private static final String LESSONS = "lessons";

  /** Larger, and read only to go on from where the last scan stopped. */
  private static final String STATE = "mining";

  /** The state at the last earlier revision that was asked about; the next is mostly later. */
  private static final String CHECKPOINT = "checkpoint";

  private record Decoded(ByteBuffer bytes, MinedLessons learned) {}

  private final Supplier<History> history;
  private final Cache cache;
  private volatile @Nullable Decoded last;

  /** {@code history} is asked for only when Git is needed, so that reading loads no adapter. */
  public HistoryMiner(Supplier<History> history, Cache cache) {
    this.history = history;
    this.cache = cache;
  }

  /** The result of the last catch-up, by any process. It never waits, and never reads Git. */
  public Optional<MinedLessons> cached() {
    Decoded known = last;
    Optional<ByteBuffer> bytes = cache.read(LESSONS);
    if (bytes.isPresent() && (known == null || !known.bytes.equals(bytes.get()))) {
      known = new Decoded(bytes.get(), MinedLessonsCodec.INSTANCE.decode(bytes.get()));
      last = known;
    }
    return known == null ? Optional.empty() : Optional.of(known.learned);
  }

  /** Reads the commits that are new since the last call, or all if history was rewritten. */
  public synchronized MinedLessons catchUp(Progress progress) {
    Function<Timeline, MinedLessons> current =
        timeline ->
            cached()
                .filter(known -> known.extent().covers(timeline))
                .orElseGet(() -> readOn(timeline, progress, STATE));
    return remember(
        reading(history.get().open(), current)
            .or(() -> cached().filter(known -> known.tip().isEmpty()))
            .orElse(MinedLessons.NOTHING));
  }

  @Override
  public String minedTo() {
    return cached().map(mined -> mined.tip().orElse("") + " " + mined.commits()).orElse("");
  }

  @Override
  public List<Told> passages() {
    return cache
        .read(STATE)
        .map(MiningState.CODEC::decode)
        .map(MiningState::passages)
        .orElse(List.of());
  }

  /** Adds the reverts of the checked-out branch, which are never cached. */
  public MinedLessons withBranch(MinedLessons mined) {
    return reading(history.get().open(), RevertLedger::ofUnmerged).map(mined::with).orElse(mined);
  }

  /**
   * What was known at a revision, before later commits overturned or added anything. It leaves
   * {@link #cached} as it is. Empty if the revision names no commit.
   */
  public Optional<MinedLessons> asOf(String revision) {
    return reading(
        history.get().openAt(revision),
        timeline ->
            cached()
                .filter(known -> known.extent().covers(timeline))
                .orElseGet(() -> readOn(timeline, Progress.NONE, CHECKPOINT)));
  }

  /** Reads the whole history, without reading or writing the cache. */
  public HistoryReport readWhole(Progress progress) {
    return reading(
            history.get().open(),
            timeline ->
                new MiningState()
                    .readOn(timeline, progress)
                    .report(RevertLedger.ofUnmerged(timeline)))
        .orElseGet(() -> MinedLessons.NOTHING.report(Map.of(), List.of()));
  }

  private static <T> Optional<T> reading(Optional<Timeline> opened, Function<Timeline, T> reader) {
    return opened.map(
        timeline -> {
          try (timeline) {
            return reader.apply(timeline);
          }
        });
  }

  /** Goes on from the newest state that leads to the timeline, and keeps it under {@code name}. */
  private MinedLessons readOn(Timeline timeline, Progress progress, String name) {
    MiningState state =
        Stream.of(STATE, name)
            .distinct()
            .flatMap(kept -> cache.read(kept).stream())
            .map(MiningState.CODEC::decode)
            .filter(earlier -> earlier.leadsTo(timeline))
            .findFirst()
            .orElseGet(MiningState::new);
    cache.write(name, MiningState.CODEC.encode(state.readOn(timeline, progress)));
    return state.lessons();
  }

  @SuppressWarnings("ReferenceEquality") // What is already cached is handed in as that very object.
  private MinedLessons remember(MinedLessons learned) {
    Decoded known = last;
    if (known == null || learned != known.learned || cache.read(LESSONS).isEmpty()) {
      ByteBuffer bytes = MinedLessonsCodec.INSTANCE.encode(learned);
      cache.write(LESSONS, bytes.duplicate());
      last = new Decoded(bytes, learned);
    }
    return learned;
  }
}
