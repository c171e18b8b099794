package dev.cairn.hosts.host;

import dev.cairn.domain.text.Tree;
import java.util.Map;

/** How a host takes a hook's answer. The defaults are Claude Code's, which most hosts copied. */
public interface HookDialect {
  /** The host's name, as a session's trail gives it. */
  String title();

  /** Where a session's transcript is, for an event that does not say; empty if that is unknown. */
  default String transcriptOf(String sessionId, Map<String, String> environment) {
    return "";
  }

  /** What a host would drop must not be said, because it would then count as known. */
  default boolean informsOnPrompt() {
    return true;
  }

  default boolean informsBeforeTool() {
    return true;
  }

  default boolean informsAfterClear() {
    return true;
  }

  /** Whether the event that announces an automatic compaction is followed by one. */
  default boolean announcesOnlyRealCompactions() {
    return true;
  }

  default boolean usesPowerShellOnWindows() {
    return false;
  }

  default Tree inform(String event, String text) {
    return specific(event, new Tree().put("additionalContext", text));
  }

  default Tree deny(String event, String text) {
    return specific(
        event, new Tree().put("permissionDecision", "deny").put("permissionDecisionReason", text));
  }

  /** Keeps an agent going that was about to stop. */
  default Tree remind(String event, String text) {
    return new Tree().put("decision", "block").put("reason", text);
  }

  static Tree specific(String event, Tree output) {
    return new Tree()
        .put("hookSpecificOutput", new Tree().put("hookEventName", event).keep(output.toMap()));
  }
}
