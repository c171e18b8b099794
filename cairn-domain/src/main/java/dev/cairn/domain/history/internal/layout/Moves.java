package dev.cairn.domain.history.internal.layout;

import dev.cairn.domain.history.FileChange;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the files that a commit moved, by their content or else by their name. */
public final class Moves {
  /** One file's old and new path. */
  record Move(String from, String to) {}

  private Moves() {}

  static List<Move> in(Collection<FileChange> changes) {
    Map<String, List<FileChange>> added = additions(changes);
    List<Move> moves = new ArrayList<>();
    for (FileChange change : changes) {
      if (change.isDeletion()) {
        match(change, added).ifPresent(to -> moves.add(new Move(change.path(), to.path())));
      }
    }
    return moves;
  }

  public static Optional<FileChange> destinationOf(
      FileChange deletion, Collection<FileChange> changes) {
    return match(deletion, additions(changes));
  }

  /** Only an unambiguous match counts: many files are empty, or are called index.js. */
  private static Optional<FileChange> match(
      FileChange deletion, Map<String, List<FileChange>> added) {
    return Stream.of(deletion.before(), stem(deletion.path()))
        .map(key -> added.getOrDefault(key, List.of()))
        .filter(candidates -> candidates.size() == 1)
        .map(candidates -> candidates.get(0))
        .findFirst();
  }

  private static Map<String, List<FileChange>> additions(Collection<FileChange> changes) {
    Map<String, List<FileChange>> added = new HashMap<>();
    for (FileChange change : changes) {
      if (change.isAddition()) {
        added.computeIfAbsent(change.after(), key -> new ArrayList<>()).add(change);
        added.computeIfAbsent(stem(change.path()), key -> new ArrayList<>()).add(change);
      }
    }
    return added;
  }

  /** The same for {@code a/models.js} and {@code b/_models.ts}. */
  private static String stem(String path) {
    String name = path.substring(path.lastIndexOf('/') + 1).replace("_", "");
    int dot = name.lastIndexOf('.');
    return "/" + (dot > 0 ? name.substring(0, dot) : name);
  }
}
