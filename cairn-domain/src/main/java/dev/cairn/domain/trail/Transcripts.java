package dev.cairn.domain.trail;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Reads what hosts write down of their sessions. Embedders may implement it. It never fails: a file
 * that is missing, damaged or of an unknown kind tells nothing.
 */
public interface Transcripts {
  /** Reads nothing, which leaves a trail with what the events carry. */
  Transcripts NONE = (location, mark) -> new Excerpt(List.of(), mark, false, "");

  /**
   * A part of a transcript.
   *
   * @param mark where the next reading goes on
   * @param rewritten whether the file is no longer the one that was read, so that it starts over
   * @param agent the host whose format it has; empty if that does not show
   */
  record Excerpt(List<Step> steps, String mark, boolean rewritten, String agent) {}

  /**
   * What was added after {@code mark}, which is empty at first. A hook waits for it, so of a long
   * backlog it may give only the start and the end.
   */
  Excerpt readOn(String location, String mark);

  /**
   * What the hosts have kept of one project. Of other projects' files, no more is read than tells
   * whose they are.
   *
   * @param roots the project's folder in each of its worktrees
   * @param isOurs whether a session that started in a folder was the project's
   */
  default List<PastFile> pastOf(List<String> roots, Predicate<String> isOurs) {
    return List.of();
  }

  /** Hands over all that one of those files tells. */
  default void readWhole(PastFile file, Consumer<Step> reader) {}
}
