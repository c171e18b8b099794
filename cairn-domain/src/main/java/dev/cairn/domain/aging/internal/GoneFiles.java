package dev.cairn.domain.aging.internal;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Source;
import dev.cairn.domain.repository.internal.Checkout;
import dev.cairn.domain.repository.internal.Departure;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.CommitIds;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the entries whose files are all gone, following renames. */
final class GoneFiles {

  /** How long a file that was never committed may be a plan, or wait on another branch. */
  private static final Duration GRACE = Duration.ofDays(30);

  private static final int MAX_RENAMES = 20;

  private final Checkout checkout;
  private final Instant now;
  private final List<Entry> entries = new ArrayList<>();
  private final Set<String> patterns = new HashSet<>();
  private final Map<String, Departure> departures = new HashMap<>();

  GoneFiles(Checkout checkout, Instant now) {
    this.checkout = checkout;
    this.now = now;
  }

  /** The files of a reverted change are expected to be gone. */
  void consider(Entry entry) {
    if (entry.source().refs().isEmpty() || entry.source().kind() == Source.Kind.GIT_REVERT) {
      return;
    }
    List<String> files = entry.files();
    if (!files.isEmpty()) {
      entries.add(entry);
      patterns.addAll(files);
    }
  }

  /** Why each of the entries considered is stale, by id. */
  Map<String, Message> stale() {
    followRenames();
    Map<String, Message> stale = new HashMap<>();
    if (departures.isEmpty()) {
      return stale;
    }
    // Without history, nothing but a missing file can show that it was deleted.
    Instant overdue = checkout.head().isPresent() ? now.minus(GRACE) : Instant.MAX;
    for (Entry entry : entries) {
      Departure last = lastDeparture(entry.files(), 0);
      if (last != null && counts(last, entry, overdue)) {
        stale.put(entry.id(), explain(last));
      }
    }
    return stale;
  }

  /** The present names of the renamed files of each entry, by id. It follows {@link #stale}. */
  Map<String, List<String>> renamed() {
    Map<String, List<String>> renamed = new HashMap<>();
    for (Entry entry : departures.isEmpty() ? List.<Entry>of() : entries) {
      List<String> names = presentNames(entry.files(), 0);
      names.removeAll(entry.files());
      if (!names.isEmpty()) {
        renamed.put(entry.id(), names);
      }
    }
    return renamed;
  }

  private List<String> presentNames(List<String> files, int renames) {
    List<String> names = new ArrayList<>();
    for (String file : renames > MAX_RENAMES ? List.<String>of() : files) {
      Departure end = departures.get(file);
      names.addAll(end == null ? List.of(file) : presentNames(end.renamedTo(), renames + 1));
    }
    return names;
  }

  private void followRenames() {
    Set<String> asked = patterns;
    for (int round = 0; round <= MAX_RENAMES && !asked.isEmpty(); round++) {
      Map<String, Departure> found = checkout.departures(asked);
      departures.putAll(found);
      asked = new HashSet<>();
      for (Departure departure : found.values()) {
        for (String path : departure.renamedTo()) {
          if (!departures.containsKey(path)) {
            asked.add(path);
          }
        }
      }
    }
  }

  /** How the last of the files went, or null while one is left under any name. */
  private @Nullable Departure lastDeparture(List<String> files, int renames) {
    Departure last = null;
    for (String file : files) {
      Departure end = renames > MAX_RENAMES ? null : departures.get(file);
      if (end != null && !end.renamedTo().isEmpty()) {
        end = lastDeparture(end.renamedTo(), renames + 1);
      }
      if (end == null) {
        return null;
      }
      if (last == null || end.at().isAfter(last.at())) {
        last = end;
      }
    }
    return last;
  }

  private static boolean counts(Departure departure, Entry entry, Instant overdue) {
    boolean cleared =
        entry.confirmedAt().isPresent() && !entry.confirmedAt().get().isBefore(departure.at());
    return !cleared && (departure.isRecorded() || entry.createdAt().isBefore(overdue));
  }

  private static Message explain(Departure departure) {
    return departure.isRecorded()
        ? Message.of("its files were deleted in {0}", CommitIds.abbreviate(departure.commit()))
        : Message.of("its files are gone");
  }
}
