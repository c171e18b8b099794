package dev.cairn.domain.trail;

import java.util.List;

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
}
