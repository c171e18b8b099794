package dev.cairn.application;

import dev.cairn.application.Worktrees.Worktree;
import dev.cairn.domain.handoff.Note;
import dev.cairn.domain.handoff.internal.LooseEnds;
import dev.cairn.domain.hook.AgentSession;
import dev.cairn.domain.hook.HookEvent;
import dev.cairn.domain.knowledge.internal.Inventory;
import dev.cairn.domain.store.Cache;
import dev.cairn.domain.store.SessionRecord;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.trail.internal.OpenItems;
import dev.cairn.domain.trail.internal.Standing;
import dev.cairn.domain.trail.internal.Trail;
import dev.cairn.domain.trail.internal.TrailWriter;
import dev.cairn.domain.trail.internal.Trails;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Gathers for a boot what sessions have left, in this worktree and in the others. */
record RecentSessions(
    SessionPorts ports, SessionLessons lessons, ProjectLocation location, Clock clock) {
  private static final int MOST = 12;

  /** After this, no further transcript is opened. */
  private static final Duration CATCHING_UP = Duration.ofMillis(200);

  /**
   * A subagent has its task, and is told of no other session.
   *
   * @param askedOfGit what is uncommitted in this worktree
   * @param patience how long Git may take over another
   */
  LooseEnds looseEnds(
      AgentSession reader,
      Inventory inventory,
      Optional<Note> handoff,
      Supplier<Optional<Set<String>>> askedOfGit,
      Duration patience) {
    Instant now = clock.instant();
    List<String> unresolved =
        new ArrayList<>(
            inventory.memory().lastSession().map(SessionRecord::unresolved).orElse(List.of()));
    Map<String, Supplier<Optional<Set<String>>>> asked = new HashMap<>();
    List<Trail> trails = List.of();
    boolean kept = !ports.files().names("").isEmpty();
    if (kept && !TrailService.isOn(HookEvent.Switch.TRAIL, inventory)) {
      // What was kept before the switch must not stay for good.
      Cache.Turn turn = ports.files().takeTurn();
      try (turn) {
        lessons.dropWhatIsTooOld();
      }
    } else if (kept && !reader.isSubagent()) {
      Set<String> shown = new HashSet<>(Lists.map(unresolved, OpenItems::asKept));
      OpenItems items = new OpenItems(ports.files(), ports.worktree());
      unresolved.addAll(Lists.filter(items.all(now), shown::add));
      trails =
          caughtUp(
              now,
              other ->
                  asked.computeIfAbsent(
                      other.name(), name -> other.checkout().askUncommitted(patience)));
    }
    asked.put(ports.worktree(), askedOfGit);
    Map<String, Set<String>> uncommitted = new HashMap<>();
    asked.forEach((name, answer) -> answer.get().ifPresent(files -> uncommitted.put(name, files)));
    Instant covered = handoff.map(Note::writtenAt).orElse(Instant.MIN);
    return new LooseEnds(
        unresolved,
        Standing.of(trails, ports.worktree(), uncommitted, covered),
        Optional.ofNullable(uncommitted.get(ports.worktree())),
        ports.worktree(),
        reader.id(),
        now);
  }

  /**
   * The latest trails, with what their transcripts have gained since their last events: a session
   * that was killed sent none for its last steps. Those of a removed worktree are left out.
   */
  private List<Trail> caughtUp(Instant now, Consumer<Worktree> otherInUse) {
    Trails trails = new Trails(ports.files());
    List<Trail> found = new ArrayList<>();
    Cache.Turn turn = ports.files().takeTurn();
    try (turn) {
      lessons.dropWhatIsTooOld();
      long deadline = System.nanoTime() + CATCHING_UP.toNanos();
      for (Trail trail : trails.latest(MOST, now)) {
        UnaryOperator<String> inProject = location::relative;
        if (!trail.worktree().equals(ports.worktree())) {
          Optional<Worktree> other =
              Lists.find(ports.worktrees().all(), it -> it.name().equals(trail.worktree()));
          if (other.isEmpty()) {
            continue;
          }
          otherInUse.accept(other.get());
          inProject = other.get()::relative;
        }
        TrailWriter writer = new TrailWriter(trail, inProject, now);
        if (System.nanoTime() - deadline < 0 && writer.readOn(ports.transcripts())) {
          lessons.keep(trail, writer.observations(ports.worktrees()::hold));
          trails.save(trail);
        }
        found.add(trail);
      }
    }
    return found;
  }
}
