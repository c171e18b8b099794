package dev.cairn.domain.history.internal.dependency;

import dev.cairn.domain.history.Commit;
import dev.cairn.domain.history.FileChange;
import dev.cairn.domain.history.Landing;
import dev.cairn.domain.history.Timeline;
import dev.cairn.domain.history.internal.dependency.DeclaredDependencies.Home;
import dev.cairn.domain.history.internal.dependency.DeclaredDependencies.Turnover;
import dev.cairn.domain.history.internal.lesson.CommitRef;
import dev.cairn.domain.history.internal.message.CommitMessage;
import dev.cairn.domain.repository.Dependency;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Finds, for the packages that went in one landing, the commits that took them out and why. */
record RemovalReader(
    Landing landing, Turnover turnover, DeclaredDependencies manifests, Timeline timeline) {
  /** The message of a larger merge speaks for none of its commits in particular. */
  private static final int SMALL_MERGE = 15;

  List<Removal> read() {
    List<Removal> removals = new ArrayList<>();
    byCause().forEach((cause, gone) -> explain(cause, gone, removals));
    return removals;
  }

  /** A merge's own message says little; the commit inside it that made the change says more. */
  private Map<Commit, List<Dependency>> byCause() {
    Map<Commit, List<Dependency>> causes = new TreeMap<>(Comparator.comparing(Commit::id));
    turnover
        .gone()
        .forEach(
            (gone, home) -> {
              if (!manifests.isOwn(gone)) {
                Commit cause = causeOf(gone, home);
                causes.computeIfAbsent(cause, key -> new ArrayList<>()).add(gone);
              }
            });
    return causes;
  }

  private Commit causeOf(Dependency gone, Home home) {
    for (int i = landing.merged().size() - 1; i >= 0; i--) {
      Commit commit = landing.merged().get(i);
      if (!commit.isMerge()
          && difference(home.path(), commit.firstParent(), commit.id()).contains(gone)) {
        return commit;
      }
    }
    return landing.commit();
  }

  /** What a manifest declares in one commit and not in the other. */
  private List<Dependency> difference(String path, String one, String other) {
    String ours = timeline.blob(one, path);
    String theirs = timeline.blob(other, path);
    if (ours.equals(theirs)) {
      return List.of();
    }
    return DeclaredDependencies.versionOf(timeline, path, ours)
        .flatMap(it -> DeclaredDependencies.versionOf(timeline, path, theirs).map(it::without))
        .orElse(List.of());
  }

  private void explain(Commit cause, List<Dependency> all, List<Removal> removals) {
    CommitMessage message = CommitMessage.of(cause);
    boolean small = landing.merged().size() <= SMALL_MERGE;
    boolean inside = !cause.id().equals(landing.commit().id());
    if (inside && small) {
      message = message.within(CommitMessage.of(landing.commit()));
    }
    List<FileChange> changes = timeline.changes(cause.firstParent(), cause.id()).orElse(List.of());
    Set<Dependency> arrived = new HashSet<>(turnover.arrived());
    if (inside && !small) {
      arrived.retainAll(addedBy(cause, changes));
    }
    RemovalDiff diff = RemovalDiff.of(changes, timeline);
    for (String ecosystem : new TreeSet<>(all.stream().map(Dependency::ecosystem).toList())) {
      Predicate<Dependency> peer = it -> it.ecosystem().equals(ecosystem) && !manifests.isOwn(it);
      RemovalReasonReader reader =
          new RemovalReasonReader(
              message,
              all.stream().filter(peer).toList(),
              arrived.stream().filter(peer).toList(),
              manifests.declared().stream().filter(peer.and(it -> !arrived.contains(it))).toList(),
              all.stream().filter(peer.and(this::leftWithItsModule)).toList(),
              diff);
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

  private boolean leftWithItsModule(Dependency gone) {
    Home home = Objects.requireNonNull(turnover.gone().get(gone));
    return !manifests.hasManifestBeside(home.path(), gone.ecosystem());
  }

  private Set<Dependency> addedBy(Commit commit, List<FileChange> changes) {
    return changes.stream()
        .map(FileChange::path)
        .filter(timeline::isManifest)
        .flatMap(path -> difference(path, commit.id(), commit.firstParent()).stream())
        .collect(Collectors.toSet());
  }
}
