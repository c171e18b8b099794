package dev.cairn.domain.handoff.internal;

import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.trail.internal.Standing;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Where work stands, apart from what anybody wrote into NOW.
 *
 * @param unresolved what sessions said that they left open
 * @param sessions those that NOW does not cover, the latest first
 * @param uncommitted empty if Git did not tell
 * @param reader the id of the session that reads, or empty
 */
public record LooseEnds(
    List<String> unresolved,
    List<Standing> sessions,
    Optional<Set<String>> uncommitted,
    String worktree,
    String reader,
    Instant now) {
  boolean hasOpenWork() {
    return !unresolved.isEmpty() || Lists.any(sessions, Standing::isUnfinished);
  }
}
