package dev.cairn.domain.history.internal;

import dev.cairn.domain.history.Commit;
import dev.cairn.domain.history.Declared;
import dev.cairn.domain.history.FileChange;
import dev.cairn.domain.history.Landing;
import dev.cairn.domain.history.Progress;
import dev.cairn.domain.history.Timeline;
import dev.cairn.domain.history.internal.InMemoryHistory.Snapshot;
import dev.cairn.domain.memory.internal.Ids;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What leads to one commit of an {@link InMemoryHistory}. A manifest is a file named for its
 * ecosystem, as {@code npm.deps} is, with a package on each line: {@code NAME}, {@code dev NAME} or
 * {@code own NAME}. A comment starts with {@code #}.
 *
 * @param snapshots parents before children
 */
record InMemoryTimeline(Map<String, Snapshot> snapshots, String tip) implements Timeline {
  private static final String MANIFEST = ".deps";

  @Override
  public String boundary() {
    return "";
  }

  @Override
  public boolean passesThrough(String commit) {
    return mainLine(NOTHING).stream().anyMatch(it -> it.id().equals(commit));
  }

  @Override
  public void landingsAfter(String commit, Progress progress, Consumer<Landing> reader) {
    for (Commit step : mainLine(commit)) {
      List<Commit> merged = new ArrayList<>(ancestors(step.id()));
      merged.removeAll(ancestors(step.firstParent()));
      merged.removeIf(it -> it.id().equals(step.firstParent()));
      Collections.reverse(merged);
      reader.accept(new Landing(step, merged));
    }
  }

  private List<Commit> mainLine(String since) {
    List<Commit> line = new ArrayList<>();
    for (String id = tip; !id.equals(since); id = line.get(0).firstParent()) {
      line.add(0, snapshots.get(id).commit());
    }
    return line;
  }

  /** The newest first. */
  private List<Commit> ancestors(String descendant) {
    List<Commit> all = new ArrayList<>();
    snapshots.values().forEach(snapshot -> all.add(0, snapshot.commit()));
    Set<String> reached = new HashSet<>(Set.of(descendant));
    all.stream()
        .filter(it -> reached.contains(it.id()))
        .forEach(it -> reached.addAll(it.parents()));
    reached.remove(descendant);
    return all.stream().filter(it -> reached.contains(it.id())).toList();
  }

  @Override
  public Optional<List<FileChange>> changes(String from, String to) {
    return Optional.of(
        Stream.concat(files(from).keySet().stream(), files(to).keySet().stream())
            .sorted()
            .distinct()
            .map(path -> new FileChange(path, blob(from, path), blob(to, path)))
            .filter(change -> !change.before().equals(change.after()))
            .toList());
  }

  private Map<String, String> files(String commit) {
    return commit.isEmpty() ? Map.of() : snapshots.get(commit).files();
  }

  @Override
  public String blob(String commit, String path) {
    return Optional.ofNullable(files(commit).get(path)).map(InMemoryTimeline::idOf).orElse(NOTHING);
  }

  private static String idOf(String text) {
    return Long.toHexString(Ids.hash(text));
  }

  @Override
  public Optional<String> text(String blob) {
    return snapshots.values().stream()
        .flatMap(snapshot -> snapshot.files().values().stream())
        .filter(text -> idOf(text).equals(blob))
        .findFirst();
  }

  @Override
  public boolean isManifest(String path) {
    return path.endsWith(MANIFEST);
  }

  @Override
  public Optional<Declared> declared(String path, String blob) {
    Set<String> names = new HashSet<>();
    Set<String> tooling = new HashSet<>();
    Set<String> own = new HashSet<>();
    for (String line :
        text(blob).orElseThrow().lines().filter(it -> !it.startsWith("#")).toList()) {
      String name = line.substring(line.indexOf(' ') + 1);
      (line.startsWith("own ") ? own : names).add(name);
      if (line.startsWith("dev ")) {
        tooling.add(name);
      }
    }
    String ecosystem = path.substring(path.lastIndexOf('/') + 1).replace(MANIFEST, "");
    return Optional.of(new Declared(ecosystem, names, tooling, own));
  }

  @Override
  public Optional<Commit> ancestor(String descendant, String abbreviatedId) {
    return nearestAncestor(descendant, commit -> commit.id().startsWith(abbreviatedId));
  }

  @Override
  public Optional<Commit> nearestAncestor(String descendant, Predicate<Commit> wanted) {
    return ancestors(descendant).stream().filter(wanted).findFirst();
  }

  @Override
  public boolean has(String object) {
    return true;
  }

  @Override
  public List<String> missing() {
    return List.of();
  }

  @Override
  public void close() {}
}
