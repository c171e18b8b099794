package dev.cairn.domain.history.internal.dependency;

import dev.cairn.domain.history.Commit;
import dev.cairn.domain.history.FileChange;
import dev.cairn.domain.history.Landing;
import dev.cairn.domain.history.Timeline;
import dev.cairn.domain.history.internal.dependency.DeclaredDependencies.Home;
import dev.cairn.domain.history.internal.dependency.DeclaredDependencies.Turnover;
import dev.cairn.domain.history.internal.lesson.CommitRef;
import dev.cairn.domain.history.internal.lesson.RankedLesson;
import dev.cairn.domain.history.internal.message.CommitMessage;
import dev.cairn.domain.repository.Dependency;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** When each dependency came and went, and why it went. */
public final class DependencyLedger {
  /** The title of a larger merge speaks for none of its commits in particular. */
  private static final int SMALL_MERGE = 15;

  private DeclaredDependencies manifests = new DeclaredDependencies();
  private Map<Dependency, CommitRef> drops = new HashMap<>();
  private Map<Dependency, CommitRef> arrivals = new HashMap<>();
  private List<Removal> removals = new ArrayList<>();

  /**
   * Notes a landing, and tells whether a dependency came or went.
   *
   * @param exact whether the changes are this landing's alone
   */
  public boolean note(Landing landing, List<FileChange> changes, boolean exact, Timeline timeline) {
    Turnover turnover = manifests.apply(changes, timeline);
    CommitRef landed = CommitRef.of(landing.commit());
    for (Dependency arrived : turnover.arrived()) {
      // A commit's clock may be wrong, and a return must never seem older than the drop.
      CommitRef drop = drops.remove(arrived);
      boolean early = drop != null && drop.time().isAfter(landed.time());
      arrivals.put(
          arrived, drop != null && early ? new CommitRef(landed.commit(), drop.time()) : landed);
    }
    if (exact && !turnover.gone().isEmpty()) {
      turnover.gone().keySet().forEach(gone -> drops.put(gone, landed));
      byCause(landing, turnover, timeline)
          .forEach((cause, gone) -> explain(landing, cause, gone, turnover, timeline));
    }
    return !turnover.gone().isEmpty() || !turnover.arrived().isEmpty();
  }

  /** The dependencies that are gone, in the order of their names. */
  public Map<Dependency, CommitRef> dropped() {
    Map<Dependency, CommitRef> dropped = inOrder(drops);
    dropped.keySet().removeIf(manifests::isOwn);
    return dropped;
  }

  public Map<Dependency, CommitRef> arrivals() {
    return inOrder(arrivals);
  }

  private static Map<Dependency, CommitRef> inOrder(Map<Dependency, CommitRef> commits) {
    Map<Dependency, CommitRef> sorted =
        new TreeMap<>(Comparator.comparing(Dependency::ecosystem).thenComparing(Dependency::name));
    sorted.putAll(commits);
    return sorted;
  }

  public List<RankedLesson> lessons(Instant latest) {
    Map<Dependency, CommitRef> dropped = dropped();
    return removals.stream()
        .flatMap(removal -> removal.standing(dropped).stream())
        .map(removal -> DependencyLesson.of(removal, dropped, latest))
        .toList();
  }

  /** A merge's own message says little; the commit inside it that made the change says more. */
  private Map<Commit, List<Dependency>> byCause(
      Landing landing, Turnover turnover, Timeline timeline) {
    Map<Commit, List<Dependency>> causes = new TreeMap<>(Comparator.comparing(Commit::id));
    turnover
        .gone()
        .forEach(
            (gone, home) -> {
              if (!manifests.isOwn(gone)) {
                Commit cause = causeOf(gone, home, landing, timeline);
                causes.computeIfAbsent(cause, key -> new ArrayList<>()).add(gone);
              }
            });
    return causes;
  }

  private static Commit causeOf(Dependency gone, Home home, Landing landing, Timeline timeline) {
    for (int i = landing.merged().size() - 1; i >= 0; i--) {
      Commit commit = landing.merged().get(i);
      if (!commit.isMerge()
          && difference(timeline, home.path(), commit.firstParent(), commit.id()).contains(gone)) {
        return commit;
      }
    }
    return landing.commit();
  }

  /** What a manifest declares in one commit and not in the other. */
  private static List<Dependency> difference(
      Timeline timeline, String path, String one, String other) {
    String ours = timeline.blob(one, path);
    String theirs = timeline.blob(other, path);
    if (ours.equals(theirs)) {
      return List.of();
    }
    return DeclaredDependencies.versionOf(timeline, path, ours)
        .flatMap(it -> DeclaredDependencies.versionOf(timeline, path, theirs).map(it::without))
        .orElse(List.of());
  }

  private void explain(
      Landing landing, Commit cause, List<Dependency> all, Turnover turnover, Timeline timeline) {
    CommitMessage message = CommitMessage.of(cause);
    boolean small = landing.merged().size() <= SMALL_MERGE;
    boolean inside = !cause.id().equals(landing.commit().id());
    if (inside && small) {
      message = message.within(CommitMessage.of(landing.commit()).title());
    }
    List<FileChange> changes = timeline.changes(cause.firstParent(), cause.id()).orElse(List.of());
    Set<Dependency> arrived = new HashSet<>(turnover.arrived());
    if (inside && !small) {
      arrived.retainAll(addedBy(cause, changes, timeline));
    }
    UndeclaredInstalls otherMeans = new UndeclaredInstalls(changes, timeline);
    for (String ecosystem : new TreeSet<>(all.stream().map(Dependency::ecosystem).toList())) {
      Predicate<Dependency> peer = it -> it.ecosystem().equals(ecosystem) && !manifests.isOwn(it);
      RemovalReasonReader reader =
          new RemovalReasonReader(
              message,
              all.stream().filter(peer).toList(),
              arrived.stream().filter(peer).toList(),
              manifests.declared().stream().filter(peer.and(it -> !arrived.contains(it))).toList(),
              changes.size(),
              otherMeans);
      for (Map.Entry<RemovalReason, List<Dependency>> group : reader.read().entrySet()) {
        removals.add(
            new Removal(
                CommitRef.of(landing.commit()),
                cause.id(),
                message.title(),
                group.getKey(),
                group.getValue(),
                turnover.anyAtRuntime(group.getValue())));
      }
    }
  }

  private static Set<Dependency> addedBy(
      Commit commit, List<FileChange> changes, Timeline timeline) {
    return changes.stream()
        .map(FileChange::path)
        .filter(timeline::isManifest)
        .flatMap(path -> difference(timeline, path, commit.id(), commit.firstParent()).stream())
        .collect(Collectors.toSet());
  }
}
