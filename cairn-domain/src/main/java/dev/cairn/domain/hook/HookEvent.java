package dev.cairn.domain.hook;

import static java.util.Objects.requireNonNull;

import dev.cairn.domain.text.Spelled;
import java.util.List;
import java.util.Set;

/** A moment in an agent's session, whatever the host calls it. */
public sealed interface HookEvent {
  /** The kinds of event that can be switched off, each spelled as its key under {@code hooks}. */
  enum Switch implements Spelled {
    ALL,
    SESSION_START,
    PROMPT,
    EDIT,
    STOP,
    /** Keeping anything of a session. */
    TRAIL,
    /** Asking the agent to learn from sessions. */
    LEARN,
    SHELL,
    FAILURE,
    PLAN,
    ANSWER;

    /** Whether these keys of a config switch it off. */
    public boolean isOff(Set<String> switchedOff) {
      for (String key : switchedOff) {
        Switch off = Spelled.find(values(), key).orElse(null);
        if (off == this || off == ALL) {
          return true;
        }
      }
      return false;
    }
  }

  /** The agent has to take in the project, for the first time or again. */
  record Start(Cause cause) implements HookEvent {
    public Start {
      requireNonNull(cause, "cause");
    }
  }

  /** Why a session starts. Only a resumed one still has its earlier context. */
  enum Cause {
    NEW,
    RESUMED,
    COMPACTED
  }

  /** The context is about to be compacted, by a host that reports no start afterwards. */
  record Compaction() implements HookEvent {}

  /** The user has said something. */
  record Prompt(String text) implements HookEvent {
    public Prompt {
      requireNonNull(text, "text");
    }
  }

  /** The user has said something, in a host that takes no answer at that moment. */
  record Overheard(String text) implements HookEvent {
    public Overheard {
      requireNonNull(text, "text");
    }
  }

  /** A program has given the agent a task, in words that are not the user's. */
  record Task(String text) implements HookEvent {
    public Task {
      requireNonNull(text, "text");
    }
  }

  /** A subagent begins, with a context of its own. */
  record SubagentStart() implements HookEvent {}

  /** The agent puts a plan to the user. */
  record Plan(String text) implements HookEvent {
    public Plan {
      requireNonNull(text, "text");
    }
  }

  /** The agent has answered, in a host that reports the end of the turn apart from that. */
  record Answer(String text) implements HookEvent {
    public Answer {
      requireNonNull(text, "text");
    }
  }

  /** One tool call that runs a line of shell. */
  record Shell(Timing timing, String line) implements HookEvent {
    public Shell {
      requireNonNull(timing, "timing");
      requireNonNull(line, "line");
    }
  }

  /**
   * A tool has failed.
   *
   * @param command the shell line; empty for another tool
   * @param certain false if the host does not tell whether it failed
   */
  record Failure(String command, String output, boolean certain) implements HookEvent {
    public Failure {
      requireNonNull(command, "command");
      requireNonNull(output, "output");
    }
  }

  /** One tool call that changes files. */
  record Edit(Timing timing, List<FileEdit> files) implements HookEvent {
    public Edit {
      requireNonNull(timing, "timing");
      files = List.copyOf(requireNonNull(files, "files"));
    }
  }

  /** When a host reports an edit or a command, and so what it can do with the answer. */
  enum Timing {
    /** It can be denied, or the agent told something. */
    BEFORE,
    /** It can only be denied; the host reports it again afterwards. */
    GATE,
    /** The agent can only be told something. */
    AFTER
  }

  /**
   * The agent has finished a turn.
   *
   * @param mayGoOn false if the user cut the turn short, or a hook has prolonged it already
   */
  record Stop(boolean mayGoOn) implements HookEvent {}
}
