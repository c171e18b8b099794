package dev.cairn.application;

import dev.cairn.domain.trail.Transcripts;
import dev.cairn.domain.trail.internal.PrivateFiles;

/** The driven ports that keep what happens in one project's sessions. */
public record SessionPorts(
    PrivateFiles files,
    PrivateFiles usage,
    Transcripts transcripts,
    Worktrees worktrees,
    String userHome) {
  /** Keeps nothing. */
  public static final SessionPorts NONE =
      new SessionPorts(PrivateFiles.NONE, PrivateFiles.NONE, Transcripts.NONE, Worktrees.NONE, "");

  /** The name of this linked worktree, or empty. */
  String worktree() {
    return worktrees.own();
  }
}
