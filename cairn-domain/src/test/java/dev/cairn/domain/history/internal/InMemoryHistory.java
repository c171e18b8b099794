package dev.cairn.domain.history.internal;

import dev.cairn.domain.history.Commit;
import dev.cairn.domain.history.History;
import dev.cairn.domain.history.Timeline;
import dev.cairn.domain.memory.internal.Ids;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A repository that a test writes commit by commit. Its default branch is {@code main}. */
final class InMemoryHistory implements History {
  static final Instant START = Instant.parse("2024-01-01T00:00:00Z");

  /** A commit with the text of each of its files. */
  record Snapshot(Commit commit, Map<String, String> files) {}

  private final Map<String, Snapshot> snapshots = new LinkedHashMap<>();
  private final Map<String, String> branches = new HashMap<>();
  private Map<String, String> files = new TreeMap<>();
  private String branch = "main";
  private Instant now = START;

  @Override
  public Optional<Timeline> open() {
    return openAt("main");
  }

  @Override
  public Optional<Timeline> openAt(String revision) {
    String name = revision.equals("HEAD") ? branch : revision;
    return Optional.of(branches.getOrDefault(name, name))
        .filter(snapshots::containsKey)
        .map(tip -> new InMemoryTimeline(snapshots, tip));
  }

  InMemoryHistory write(String path, String text) {
    files.put(path, text);
    return this;
  }

  InMemoryHistory delete(String path) {
    files.remove(path);
    return this;
  }

  InMemoryHistory move(String from, String to) {
    return write(to, files.remove(from));
  }

  InMemoryHistory after(Duration pause) {
    now = now.plus(pause);
    return this;
  }

  /** Puts the files that a commit changed back as they were before it. */
  InMemoryHistory undo(String commit) {
    return apply(commit, snapshots.get(commit).commit().firstParent());
  }

  String revert(String commit, String reason) {
    String title = snapshots.get(commit).commit().title();
    return undo(commit)
        .commit("Revert \"%s\"\n\nThis reverts commit %s.\n\n%s".formatted(title, commit, reason));
  }

  /** Switches to a branch, which starts here if it is new. */
  InMemoryHistory checkout(String name) {
    branches.putIfAbsent(name, branches.get(branch));
    branch = name;
    files = new TreeMap<>(filesOf(branches.get(name)));
    return this;
  }

  /** Merges a branch that forked at {@code base}. */
  String merge(String name, String base, String message) {
    return apply(base, branches.get(name)).commit(message, branches.get(name));
  }

  String commit(String message, String... otherParents) {
    List<String> parents =
        Stream.concat(Stream.ofNullable(branches.get(branch)), Stream.of(otherParents)).toList();
    String id = "%016x".formatted(Ids.hash(snapshots.size() + message)).repeat(3).substring(0, 40);
    after(Duration.ofHours(1));
    Commit commit = new Commit(id, parents, now, "dev@example.com", message);
    snapshots.put(id, new Snapshot(commit, Map.copyOf(files)));
    branches.put(branch, id);
    return id;
  }

  private InMemoryHistory apply(String from, String to) {
    Map<String, String> before = filesOf(from);
    Map<String, String> after = filesOf(to);
    Stream.concat(before.keySet().stream(), after.keySet().stream())
        .filter(path -> !Objects.equals(before.get(path), after.get(path)))
        .forEach(path -> files.compute(path, (key, text) -> after.get(key)));
    return this;
  }

  private Map<String, String> filesOf(String commit) {
    return commit.isEmpty() ? Map.of() : snapshots.get(commit).files();
  }
}
