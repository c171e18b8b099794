package dev.cairn.application;

import dev.cairn.domain.trail.Transcripts;
import dev.cairn.domain.trail.internal.PrivateFiles;

/**
 * The driven ports that keep what happens in one project's sessions.
 *
 * @param worktree the name of this linked worktree, or empty
 */
public record SessionPorts(PrivateFiles files, Transcripts transcripts, String worktree) {
  /** Keeps nothing. */
  public static final SessionPorts NONE = new SessionPorts(PrivateFiles.NONE, Transcripts.NONE, "");
}
