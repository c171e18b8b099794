package dev.cairn.hosts.hook;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.hook.HookReply;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import dev.cairn.domain.text.internal.Text;
import java.util.Locale;
import java.util.Optional;

/** The ways in which hosts take a hook's answer. */
public enum Dialect {
  CLAUDE,
  VSCODE,
  GEMINI,
  CURSOR,
  CLINE;

  public static Dialect of(String agent) {
    return switch (agent.strip().toLowerCase(Locale.ROOT)) {
      case "claude", "claude-code", "codex", "windsurf", "devin", "dsh" -> CLAUDE;
      case "vscode", "copilot" -> VSCODE;
      case "gemini" -> GEMINI;
      case "cursor" -> CURSOR;
      case "cline" -> CLINE;
      default ->
          throw CairnException.refused(
              Message.of(
                  "Unknown agent \"{0}\". Use one of: {1}.",
                  Text.excerpt(agent, 60),
                  "claude, cursor, vscode, codex, gemini, windsurf, cline, dsh"));
    };
  }

  /** What a host would drop must not be said, because it would then count as known. */
  boolean informsOnPrompt() {
    return this != CURSOR && this != VSCODE;
  }

  boolean informsBeforeEdit() {
    return this != CURSOR && this != GEMINI;
  }

  public Optional<Tree> write(String event, HookReply reply) {
    return switch (reply.verdict()) {
      case NOTHING -> Optional.empty();
      case INFORM -> Optional.of(inform(event, reply.text()));
      case DENY -> Optional.of(deny(event, reply.text()));
      case REMIND -> Optional.of(remind(event, reply.text()));
    };
  }

  private Tree inform(String event, String text) {
    return switch (this) {
      case CLAUDE, VSCODE, GEMINI -> specific(named(event).put("additionalContext", text));
      case CURSOR -> new Tree().put("additional_context", text);
      case CLINE -> new Tree().put("cancel", false).put("contextModification", text);
    };
  }

  private Tree deny(String event, String text) {
    return switch (this) {
      case CLAUDE, VSCODE ->
          specific(
              named(event).put("permissionDecision", "deny").put("permissionDecisionReason", text));
      case GEMINI -> new Tree().put("decision", "deny").put("reason", text);
      case CURSOR ->
          new Tree().put("permission", "deny").put("user_message", text).put("agent_message", text);
      case CLINE -> new Tree().put("cancel", true).put("errorMessage", text);
    };
  }

  private Tree remind(String event, String text) {
    return switch (this) {
      case CLAUDE, GEMINI -> new Tree().put("decision", "block").put("reason", text);
      case VSCODE -> specific(named(event).put("decision", "block").put("reason", text));
      case CURSOR -> new Tree().put("followup_message", text);
      case CLINE -> inform(event, text);
    };
  }

  private static Tree named(String event) {
    return new Tree().put("hookEventName", event);
  }

  private static Tree specific(Tree output) {
    return new Tree().put("hookSpecificOutput", output);
  }
}
