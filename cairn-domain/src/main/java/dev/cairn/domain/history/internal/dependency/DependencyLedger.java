package dev.cairn.domain.history.internal.dependency;

import dev.cairn.domain.history.Declared;
import dev.cairn.domain.history.FileChange;
import dev.cairn.domain.history.Landing;
import dev.cairn.domain.history.Timeline;
import dev.cairn.domain.history.internal.content.TipSearch;
import dev.cairn.domain.history.internal.lesson.CommitRef;
import dev.cairn.domain.history.internal.lesson.RankedLesson;
import dev.cairn.domain.history.internal.lesson.Verdicts;
import dev.cairn.domain.repository.Dependency;
import dev.cairn.domain.text.Message;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** When each dependency came and went, why it went, and whether it is really gone. */
public final class DependencyLedger {
  private ManifestVersions versions = new ManifestVersions();

  /** The project's own dependencies, which are those that teach. */
  private Movements project = new Movements();

  /** Those of its samples too, which are facts to report but no lessons. */
  private Movements everywhere = new Movements();

  private List<Removal> removals = new ArrayList<>();

  /**
   * Notes a landing, and tells whether a dependency came or went.
   *
   * @param exact whether the changes are this landing's alone
   */
  public boolean note(Landing landing, List<FileChange> changes, boolean exact, Timeline timeline) {
    CommitRef landed = CommitRef.of(landing.commit());
    Map<FileChange, Optional<Declared>> changed = versions.in(changes, timeline);
    everywhere.note(landed, changed, exact, timeline);
    DeclaredDependencies.Turnover turnover =
        project.note(landed, ManifestVersions.withoutSamples(changed), exact, timeline);
    if (exact && !turnover.gone().isEmpty()) {
      removals.addAll(new RemovalReader(landing, turnover, project.manifests(), timeline).read());
    }
    return !turnover.gone().isEmpty() || !turnover.arrived().isEmpty();
  }

  /** Each dependency that no manifest declares any more, in the order of their names. */
  public Map<Dependency, CommitRef> undeclared() {
    return everywhere.dropped();
  }

  public Map<Dependency, CommitRef> arrivals() {
    return project.arrivals();
  }

  /** What to look for at the tip: the imports of the packages that went. */
  public List<TipSearch.Probe> probes() {
    return project.dropped().keySet().stream()
        .map(new RemainingUse(project.manifests())::probe)
        .toList();
  }

  /** The dependencies that the project does without. It notes why the others do not count. */
  public Map<Dependency, CommitRef> judge(TipSearch search, Verdicts verdicts) {
    Map<Dependency, CommitRef> dropped = project.dropped();
    undeclared()
        .forEach(
            (gone, drop) -> {
              verdicts.noteRead(drop.commit());
              if (!drop.equals(dropped.get(gone))) {
                verdicts.acquit(
                    drop.commit(),
                    gone.name(),
                    Message.of(
                        "{0} went from a sample or a test's input, not from the project.",
                        gone.name()));
              }
            });
    RemainingUse use = new RemainingUse(project.manifests());
    standing(dropped)
        .forEach(
            (gone, removal) -> {
              String commit = removal.landed().commit();
              if (removal.why().kind() == RemovalReason.Kind.LEFT_WITH_MODULE) {
                verdicts.acquit(
                    commit, gone.name(), Message.of("{0} only left with its module.", gone.name()));
              }
              use.of(gone, removal.why().successor(), search)
                  .ifPresent(
                      how -> {
                        verdicts.acquit(commit, gone.name(), how);
                        dropped.remove(gone);
                      });
            });
    return dropped;
  }

  public List<RankedLesson> lessons(Map<Dependency, CommitRef> dropped, Instant latest) {
    Map<Dependency, Removal> standing = standing(dropped);
    Map<PackageName, Instant> declared = new HashMap<>();
    arrivals().forEach((it, arrival) -> declared.put(PackageName.of(it), arrival.time()));
    declared.keySet().removeIf(it -> !project.manifests().declared().contains(it.dependency()));
    return standing.values().stream()
        .distinct()
        .map(
            removal ->
                DependencyLesson.of(
                    removal,
                    Lineage.of(removal, standing),
                    dropped,
                    since(removal, declared),
                    latest))
        .toList();
  }

  private static List<PackageName> since(Removal removal, Map<PackageName, Instant> declared) {
    return declared.entrySet().stream()
        .filter(it -> it.getValue().isAfter(removal.landed().time()))
        .map(Map.Entry::getKey)
        .toList();
  }

  private Map<Dependency, Removal> standing(Map<Dependency, CommitRef> dropped) {
    Map<Dependency, Removal> standing = new LinkedHashMap<>();
    removals.stream()
        .flatMap(removal -> removal.standing(dropped).stream())
        .forEach(removal -> removal.packages().forEach(gone -> standing.put(gone, removal)));
    return standing;
  }
}
