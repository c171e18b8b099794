package dev.cairn.domain.hook.internal;

import dev.cairn.domain.memory.internal.Ids;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.Set;

/** What the hooks remember of one agent's session. Its size is bounded. */
public final class Session {
  private static final int MOST_TOLD = 1000;
  private static final int MOST_EDITS = 240;
  private static final Duration EDIT_GRAIN = Duration.ofMinutes(1);
  private static final Duration ECHO = Duration.ofSeconds(5);

  // SessionCodec keeps these between events.
  final Set<String> told = new LinkedHashSet<>();
  final Set<String> asked = new LinkedHashSet<>();
  final Set<String> settled = new LinkedHashSet<>();
  final Deque<Instant> edits = new ArrayDeque<>();
  Instant remindedAt = Instant.EPOCH;
  Instant startedAt = Instant.EPOCH;
  long startDigest;
  boolean owesStart;
  String heldBack = "";

  private boolean changed;

  boolean isChanged() {
    return changed;
  }

  Set<String> told() {
    return Set.copyOf(told);
  }

  /** Notes that the agent is told of an entry or a finding, and says whether that is news. */
  boolean tell(String key) {
    boolean news = told.add(key);
    if (told.size() > MOST_TOLD) {
      told.remove(told.iterator().next());
    }
    changed |= news;
    return news;
  }

  boolean knows(String key) {
    return told.contains(key);
  }

  /** The entries about which the agent is to ask the user, who has not spoken since. */
  Set<String> asked() {
    return asked;
  }

  /** The entries on which the user has had their say. A compaction does not undo that. */
  Set<String> settled() {
    return settled;
  }

  void ask(Collection<String> ids) {
    changed |= asked.size() + settled.size() < MOST_TOLD && asked.addAll(ids);
  }

  void settleAsked() {
    changed |= !asked.isEmpty();
    settled.addAll(asked);
    asked.clear();
  }

  /** A subagent does not ask what the user has told its parent. */
  public void inherit(Session parent) {
    changed |= settled.addAll(parent.settled);
  }

  void holdBack(String remark) {
    changed |= !remark.isEmpty();
    heldBack = remark.isEmpty() ? heldBack : remark;
  }

  String takeHeldBack() {
    String remark = heldBack;
    changed |= !remark.isEmpty();
    heldBack = "";
    return remark;
  }

  /** The context is gone, and the host will send no start. */
  void noteCompaction() {
    forgetTold();
    owesStart = true;
    changed = true;
  }

  void forgetTold() {
    changed |= !told.isEmpty();
    told.clear();
  }

  /**
   * Says whether this start only echoes the last event, as it does where a host runs the hook from
   * two settings files.
   */
  boolean noteStart(String greeting, Instant now) {
    long digest = Ids.hash(greeting);
    boolean echo = digest == startDigest && now.isBefore(startedAt.plus(ECHO));
    startDigest = digest;
    startedAt = now;
    owesStart = false;
    changed = true;
    return echo;
  }

  void noteActivity() {
    changed |= startDigest != 0;
    startDigest = 0;
  }

  void noteEdit(Instant now) {
    if (edits.isEmpty() || !now.isBefore(edits.getLast().plus(EDIT_GRAIN))) {
      edits.add(now);
      changed = true;
    }
    if (edits.size() > MOST_EDITS) {
      edits.removeFirst();
    }
  }

  /** From the first edit after {@code time} to the last. */
  Duration editingAfter(Instant time) {
    for (Instant edit : edits) {
      if (edit.isAfter(time)) {
        return Duration.between(edit, edits.getLast());
      }
    }
    return Duration.ZERO;
  }

  /** The same edits are no reason for a second reminder. */
  void noteReminder(Instant now) {
    remindedAt = now;
    edits.clear();
    changed = true;
  }
}
