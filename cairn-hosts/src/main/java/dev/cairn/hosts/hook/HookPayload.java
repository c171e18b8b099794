package dev.cairn.hosts.hook;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.hook.FileEdit;
import dev.cairn.domain.hook.HookEvent;
import dev.cairn.domain.hook.HookReply;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import dev.cairn.files.JsonValue;
import dev.cairn.hosts.host.HookDialect;
import dev.cairn.hosts.host.Host;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * An event as a host sent it. No two hosts use one name for different things, so one reader serves.
 */
public final class HookPayload {
  private final JsonValue json;
  private final HookDialect dialect;

  private HookPayload(JsonValue json, HookDialect asked) {
    this.json = json;
    // Cursor also runs the hooks that were installed for Claude Code.
    dialect = json.any("cursor_version").isPresent() ? Host.dialectOf("cursor") : asked;
  }

  public static HookPayload read(InputStream in, HookDialect asked) {
    try {
      return new HookPayload(JsonValue.first(in), asked);
    } catch (CairnException e) {
      throw CairnException.refused(Message.of("The event on stdin is not JSON."));
    }
  }

  private String eventName() {
    return json.any("hook_event_name", "hookEventName", "hookName").scalar();
  }

  public String sessionId() {
    return json.any("conversation_id", "session_id", "sessionId", "taskId").scalar();
  }

  /** The reply in the host's form, if there is anything to say. */
  public Optional<Tree> answer(HookReply reply) {
    return switch (reply.verdict()) {
      case NOTHING -> Optional.empty();
      case INFORM -> Optional.of(dialect.inform(eventName(), reply.text()));
      case DENY -> Optional.of(dialect.deny(eventName(), reply.text()));
      case REMIND -> Optional.of(dialect.remind(eventName(), reply.text()));
    };
  }

  /** Where the agent works. Of a workspace's roots, the one with the edited file comes first. */
  public List<String> folders() {
    List<String> folders = json.any("cwd").words();
    int first = folders.size();
    String edited = EditToolCall.pathIn(toolInput());
    for (String given : json.any("workspace_roots", "workspaceRoots").words()) {
      // Editors built on VS Code may spell a Windows folder as a URI does: /c:/shop.
      String root = given.startsWith("/") && given.startsWith(":/", 2) ? given.substring(1) : given;
      folders.add(Path.of(edited).startsWith(root) ? first : folders.size(), root);
    }
    return folders;
  }

  /** Empty for an event that Cairn has nothing to do with. Paths start from {@code folder}. */
  public Optional<HookEvent> event(Path folder) {
    return switch (eventName().toLowerCase(Locale.ROOT)) {
      case "sessionstart", "taskstart" -> Optional.of(new HookEvent.Start(cause()));
      case "taskresume" -> Optional.of(new HookEvent.Start(HookEvent.Cause.RESUMED));
      case "precompact", "precompress" -> Optional.of(new HookEvent.Compaction());
      case "userpromptsubmit", "beforeagent" ->
          dialect.informsOnPrompt()
              ? Optional.of(new HookEvent.Prompt(details().any("prompt").scalar()))
              : Optional.empty();
      case "pretooluse", "beforetool" ->
          edit(
              dialect.informsBeforeEdit() ? HookEvent.Timing.BEFORE : HookEvent.Timing.GATE,
              folder);
      case "posttooluse", "aftertool" -> edit(HookEvent.Timing.AFTER, folder);
      case "stop", "afteragent" -> Optional.of(new HookEvent.Stop(mayGoOn()));
      default -> Optional.empty();
    };
  }

  private HookEvent.Cause cause() {
    return switch (json.any("source").scalar()) {
      case "resume", "fork" -> HookEvent.Cause.RESUMED;
      case "compact" -> HookEvent.Cause.COMPACTED;
      default -> HookEvent.Cause.NEW;
    };
  }

  private boolean mayGoOn() {
    return !json.any("stop_hook_active", "stopHookActive").scalar().equals("true")
        && List.of("", "completed").contains(json.any("status").scalar())
        && List.of("", "0").contains(json.any("loop_count").scalar());
  }

  private Optional<HookEvent> edit(HookEvent.Timing timing, Path folder) {
    Path base = folder.resolve(json.any("cwd").scalar());
    List<FileEdit> files = new ArrayList<>();
    for (FileRewrite rewrite :
        EditToolCall.rewrites(details().any("tool_name", "toolName").scalar(), toolInput())) {
      files.add(
          timing == HookEvent.Timing.AFTER
              ? rewrite.made(base, original())
              : rewrite.proposed(base));
    }
    return files.isEmpty() ? Optional.empty() : Optional.of(new HookEvent.Edit(timing, files));
  }

  private JsonValue toolInput() {
    return details().any("tool_input", "toolInput", "parameters");
  }

  /** The copy of an overwritten file that Claude Code and Gemini CLI send. */
  private Optional<String> original() {
    JsonValue response = json.any("tool_response");
    JsonValue original =
        (response.any("returnDisplay").isPresent() ? response.any("returnDisplay") : response)
            .any("originalFile", "originalContent");
    return original.isPresent() ? Optional.of(original.scalar()) : Optional.empty();
  }

  /** Cline nests what is particular to an event. */
  private JsonValue details() {
    JsonValue nested = json.any("userPromptSubmit", "preToolUse", "postToolUse");
    return nested.isPresent() ? nested : json;
  }
}
