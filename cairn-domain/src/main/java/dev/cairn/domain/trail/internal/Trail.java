package dev.cairn.domain.trail.internal;

import dev.cairn.domain.text.Tree;
import java.time.Instant;

/**
 * What the hooks have kept of one session, so that it leaves a handoff however it ends. Its size is
 * bounded, and it holds no secret. A {@link TrailWriter} moves it on.
 */
public final class Trail {
  final String key;
  final Conversation conversation;
  final TodoList todos;
  final ToolUse tools;
  final Instant startedAt;
  String agent;
  String worktree;
  String branch;
  boolean headless;

  /** Whether the last event that told of a turn told of its end. */
  boolean stopped;

  Instant seenAt;
  Instant workedAt;
  String transcript;
  String mark;
  String folder;

  /** A session that starts now. */
  public static Trail begin(String sessionId, Instant now) {
    Tree first = new Tree().put("key", Kept.digest(sessionId)).put("started", now.toEpochMilli());
    return new Trail(new Stored(first.toMap()));
  }

  Trail(Stored stored) {
    key = stored.text("key");
    conversation = new Conversation(stored.child("conversation"));
    todos = new TodoList(stored.children("todos"));
    tools = new ToolUse(stored.child("tools"));
    startedAt = stored.time("started");
    agent = stored.text("agent");
    worktree = stored.text("worktree");
    branch = stored.text("branch");
    headless = stored.flag("headless");
    stopped = stored.flag("stopped");
    seenAt = stored.time("seen");
    workedAt = stored.time("worked");
    transcript = stored.text("transcript");
    mark = stored.text("mark");
    folder = stored.text("folder");
  }

  Tree json() {
    return new Tree()
        .put("key", key)
        .putIfAny("agent", agent)
        .putIfAny("worktree", worktree)
        .putIfAny("branch", branch)
        .putIfAny("headless", headless)
        .putIfAny("stopped", stopped)
        .put("started", startedAt.toEpochMilli())
        .put("seen", seenAt.toEpochMilli())
        .put("worked", workedAt.toEpochMilli())
        .put("conversation", conversation.json())
        .putIfAny("todos", todos.json())
        .put("tools", tools.json())
        .putIfAny("transcript", transcript)
        .putIfAny("mark", mark)
        .putIfAny("folder", folder);
  }

  public boolean isOf(String sessionId) {
    return key.equals(Kept.digest(sessionId));
  }

  /** Whether nothing happened that another session could use. */
  public boolean isBlank() {
    return conversation.goal().isEmpty() && tools.files().isEmpty() && todos.open().isEmpty();
  }

  /** Whether its last turn never ended, or a command was left failing. */
  public boolean brokeOff() {
    return conversation.turn() != Conversation.Turn.ENDED || tools.failure().isPresent();
  }

  public Conversation conversation() {
    return conversation;
  }

  public TodoList todos() {
    return todos;
  }

  public ToolUse tools() {
    return tools;
  }

  /** Where the host keeps it; empty if it did not say. */
  public String transcript() {
    return transcript;
  }

  /** Empty if it is not known. */
  public String agent() {
    return agent;
  }

  /** The name of the linked worktree; empty for the main one. */
  public String worktree() {
    return worktree;
  }

  public String branch() {
    return branch;
  }

  public boolean isHeadless() {
    return headless;
  }

  public Instant startedAt() {
    return startedAt;
  }

  /** The last sign of the session. */
  public Instant seenAt() {
    return seenAt;
  }

  /** The last request or edit. The answer that follows the writing of NOW is neither. */
  public Instant workedAt() {
    return workedAt;
  }
}
