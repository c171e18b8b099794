package dev.cairn.domain.history.internal;

import dev.cairn.domain.history.Timeline;
import dev.cairn.domain.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How much of a history has been read.
 *
 * @param boundary see {@link Timeline#boundary}
 * @param missing a few of the objects that a partial clone lacked
 */
record ReadExtent(String tip, String boundary, List<String> missing) {
  static final ReadExtent NOWHERE = new ReadExtent(Timeline.NOTHING, "", List.of());

  /** Each is looked for on every catch-up. */
  private static final int WATCHED_OBJECTS = 32;

  ReadExtent extendedTo(Timeline timeline) {
    List<String> all = Stream.concat(missing.stream(), timeline.missing().stream()).toList();
    int step = all.size() / WATCHED_OBJECTS + 1;
    List<String> sample =
        IntStream.range(0, all.size()).filter(i -> i % step == 0).mapToObj(all::get).toList();
    return new ReadExtent(timeline.tip(), timeline.boundary(), sample);
  }

  /** False once the clone has been deepened, cut or filled in. */
  boolean hasSamePastAs(Timeline timeline) {
    return boundary.equals(timeline.boundary()) && missing.stream().noneMatch(timeline::has);
  }

  boolean covers(Timeline timeline) {
    return tip.equals(timeline.tip()) && hasSamePastAs(timeline);
  }

  boolean isWhole() {
    return !isShallow() && missing.isEmpty();
  }

  boolean isShallow() {
    return !boundary.isEmpty();
  }

  List<Message> warnings() {
    List<Message> warnings = new ArrayList<>();
    if (isShallow()) {
      warnings.add(
          Message.of(
              "This clone is shallow, so older history is missing. Run: git fetch --unshallow"));
    }
    if (!missing.isEmpty()) {
      warnings.add(
          Message.of(
              "This clone is partial, so some history is missing. Run: git fetch --refetch --no-filter"));
    }
    return warnings;
  }
}
