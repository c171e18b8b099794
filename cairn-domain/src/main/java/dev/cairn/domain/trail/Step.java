package dev.cairn.domain.trail;

import java.util.List;

/** One thing that a transcript tells, in the same terms for every host. Its text is unredacted. */
public sealed interface Step {
  /**
   * When and where the steps after it took place. What is empty stays as it was.
   *
   * @param time in ISO 8601
   */
  record Setting(String time, String folder) implements Step {}

  /** A script runs the agent. */
  record Headless() implements Step {}

  /** Text in the user's role. Cairn takes out what it knows to be injected. */
  record Request(String text) implements Step {}

  /** A request that was not typed as it stands, such as an approved plan. It may be Markdown. */
  record Brief(String text) implements Step {}

  /** What the session was for, as a compaction put it. It may be Markdown. */
  record Summary(String text) implements Step {}

  /** The Markdown of a note in the host's own memory. */
  record Note(String text) implements Step {}

  /** Text that the agent wrote for the user. */
  record Answer(String text) implements Step {}

  /**
   * A shell command is started.
   *
   * @param call what its {@link Result} goes by; empty if none will come
   */
  record Command(String call, String line) implements Step {}

  /**
   * Files are about to be changed.
   *
   * @param paths absolute, or relative to the {@link Setting}'s folder
   */
  record Edit(String call, List<String> paths) implements Step {}

  /** A tool call has ended. Only a failure needs its output. */
  record Result(String call, boolean failed, String output) implements Step {}

  /** The user did not let a tool call run, and may have typed why. */
  record Refusal(String call, String reason) implements Step {}

  /** The whole to-do list, in place of the one before. */
  record Todos(List<Todo> items) implements Step {}

  /** One item is added to the list, or changed, unless the call then fails. */
  record TodoChange(String call, Todo item) implements Step {}

  /** The agent has stopped, by itself or because it was made to. */
  record TurnEnd(boolean interrupted) implements Step {}
}
