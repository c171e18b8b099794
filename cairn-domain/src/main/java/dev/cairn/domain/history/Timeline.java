package dev.cairn.domain.history;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * The default branch (HEAD, where there is none) as it was when it was opened, or what leads to a
 * chosen commit. Paths are relative to the project's folder, and nothing outside it or inside
 * {@code .cairn/} is shown. For one thread.
 *
 * <p>A partial clone lacks objects. What cannot be read for that reason is empty, and the object is
 * noted in {@link #missing}.
 */
public interface Timeline extends AutoCloseable {
  /** Stands for the commit before the first one, and for the content of an absent file. */
  String NOTHING = "";

  String tip();

  /** Differs whenever a shallow clone is cut at other commits; empty when it is not shallow. */
  String boundary();

  /** Whether the commit is still on the line of first parents that leads to the tip. */
  boolean passesThrough(String commit);

  /** Shows each landing after {@code commit} (all of them after {@link #NOTHING}), oldest first. */
  void landingsAfter(String commit, Progress progress, Consumer<Landing> reader);

  /**
   * The steps of the checked-out branch that the tip does not have, oldest first. The other methods
   * know their commits too.
   */
  default List<Landing> unmerged() {
    return List.of();
  }

  /** The regular files that differ between two commits, in the order of their paths. */
  Optional<List<FileChange>> changes(String from, String to);

  /** The id of a file's content in a commit, or {@link #NOTHING}. */
  String blob(String commit, String path);

  /** Empty also for content that is binary or very large. */
  Optional<String> text(String blob);

  boolean isManifest(String path);

  /** What a version of a manifest declares; empty also if it cannot be parsed. */
  Optional<Declared> declared(String path, String blob);

  /** The commit with an id that starts as given, if {@code descendant} leads back to it. */
  Optional<Commit> ancestor(String descendant, String abbreviatedId);

  /** The nearest match among the ancestors of a commit; it may give up on distant ones. */
  Optional<Commit> nearestAncestor(String descendant, Predicate<Commit> wanted);

  boolean has(String object);

  /** The objects that were needed so far and are not in the clone. */
  List<String> missing();

  @Override
  void close();
}
