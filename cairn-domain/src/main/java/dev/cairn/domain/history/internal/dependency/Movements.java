package dev.cairn.domain.history.internal.dependency;

import dev.cairn.domain.history.Declared;
import dev.cairn.domain.history.FileChange;
import dev.cairn.domain.history.Timeline;
import dev.cairn.domain.history.internal.lesson.CommitRef;
import dev.cairn.domain.repository.Dependency;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** When each dependency of some manifests last came, or went. */
final class Movements {
  private DeclaredDependencies manifests = new DeclaredDependencies();
  private Map<Dependency, CommitRef> drops = new HashMap<>();
  private Map<Dependency, CommitRef> arrivals = new HashMap<>();

  /** Notes a landing; only {@code exact} changes, which are its alone, can date a drop. */
  DeclaredDependencies.Turnover note(
      CommitRef landed,
      Map<FileChange, Optional<Declared>> versions,
      boolean exact,
      Timeline timeline) {
    DeclaredDependencies.Turnover turnover = manifests.apply(versions, timeline);
    for (Dependency arrived : turnover.arrived()) {
      // A commit's clock may be wrong, and a return must never seem older than the drop.
      CommitRef drop = drops.remove(arrived);
      boolean early = drop != null && drop.time().isAfter(landed.time());
      arrivals.put(
          arrived, drop != null && early ? new CommitRef(landed.commit(), drop.time()) : landed);
    }
    if (exact) {
      turnover.gone().keySet().forEach(gone -> drops.put(gone, landed));
    }
    return turnover;
  }

  DeclaredDependencies manifests() {
    return manifests;
  }

  /** The dependencies that are gone, in the order of their names. */
  Map<Dependency, CommitRef> dropped() {
    Map<Dependency, CommitRef> dropped = inOrder(drops);
    dropped.keySet().removeIf(manifests::isOwn);
    return dropped;
  }

  Map<Dependency, CommitRef> arrivals() {
    return inOrder(arrivals);
  }

  private static Map<Dependency, CommitRef> inOrder(Map<Dependency, CommitRef> commits) {
    Map<Dependency, CommitRef> sorted =
        new TreeMap<>(Comparator.comparing(Dependency::ecosystem).thenComparing(Dependency::name));
    sorted.putAll(commits);
    return sorted;
  }
}
