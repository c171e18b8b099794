package dev.cairn.hosts.hook;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.hook.AgentSession;
import dev.cairn.domain.hook.FileEdit;
import dev.cairn.domain.hook.HookEvent;
import dev.cairn.domain.hook.HookReply;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import dev.cairn.files.JsonValue;
import dev.cairn.hosts.host.HookDialect;
import dev.cairn.hosts.host.Host;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * An event as a host sent it. No two hosts use one name for different things, so one reader serves.
 */
public final class HookPayload {
  private static final byte[] UTF_8_MARK = "\uFEFF".getBytes(StandardCharsets.UTF_8);

  private final JsonValue json;
  private final HookDialect dialect;

  private HookPayload(JsonValue json, HookDialect asked) {
    this.json = json;
    // Cursor also runs the hooks that were installed for Claude Code.
    dialect = json.any("cursor_version").isPresent() ? Host.dialectOf("cursor") : asked;
  }

  public static HookPayload read(InputStream in, HookDialect asked) {
    try {
      return new HookPayload(JsonValue.first(afterMarks(in)), asked);
    } catch (CairnException | IOException e) {
      throw CairnException.refused(Message.of("The event on stdin is not JSON."));
    }
  }

  /** Each program in a pipe of PowerShell's may add a byte order mark. */
  private static InputStream afterMarks(InputStream in) throws IOException {
    InputStream rest = new BufferedInputStream(in);
    do {
      rest.mark(UTF_8_MARK.length);
    } while (Arrays.equals(rest.readNBytes(UTF_8_MARK.length), UTF_8_MARK));
    rest.reset();
    return rest;
  }

  private String eventName() {
    return json.any("hook_event_name", "hookEventName", "hookName").scalar();
  }

  /** {@code environment} is the hook's own, which it has from the host. */
  public AgentSession session(Map<String, String> environment) {
    String id = json.any("conversation_id", "session_id", "sessionId", "taskId").scalar();
    String transcript = json.any("transcript_path", "transcriptPath").scalar();
    return new AgentSession(
        id,
        json.any("agent_id").scalar(),
        dialect.title(),
        transcript.isEmpty() ? dialect.transcriptOf(id, environment) : transcript,
        json.any("last_assistant_message", "prompt_response").scalar(),
        environment.getOrDefault("CLAUDE_CODE_ENTRYPOINT", "").equals("sdk-cli")
            || List.of("true", "1").contains(environment.getOrDefault("CI", "")));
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
      case "sessionstart", "taskstart" -> Optional.of(start());
      case "subagentstart" -> Optional.of(new HookEvent.SubagentStart());
      case "afteragentresponse" -> Optional.of(new HookEvent.Answer(json.any("text").scalar()));
      case "posttoolusefailure" -> failure();
      case "taskresume" -> Optional.of(new HookEvent.Start(HookEvent.Cause.RESUMED));
      case "precompact", "precompress" ->
          dialect.announcesOnlyRealCompactions() || !json.any("trigger").scalar().equals("auto")
              ? Optional.of(new HookEvent.Compaction())
              : Optional.empty();
      case "userpromptsubmit", "beforeagent", "beforesubmitprompt" -> prompt();
      case "pretooluse", "beforetool" -> beforeTool(folder);
      case "posttooluse", "aftertool" -> afterTool(folder);
      case "stop", "afteragent" -> Optional.of(new HookEvent.Stop(mayGoOn()));
      default -> Optional.empty();
    };
  }

  /**
   * A script's prompt is a task, though not the user's; a host's own, such as a wake-up, is
   * neither.
   */
  private Optional<HookEvent> prompt() {
    String text = details().any("prompt").scalar();
    boolean informs = dialect.informsOnPrompt();
    return switch (json.any("source").scalar()) {
      case "", "user" ->
          Optional.of(informs ? new HookEvent.Prompt(text) : new HookEvent.Overheard(text));
      case "sdk" -> informs ? Optional.of(new HookEvent.Task(text)) : Optional.empty();
      default -> Optional.empty();
    };
  }

  private Optional<HookEvent> beforeTool(Path folder) {
    HookEvent.Timing timing =
        dialect.informsBeforeTool() ? HookEvent.Timing.BEFORE : HookEvent.Timing.GATE;
    String line = ShellToolCall.lineIn(toolName(), toolInput());
    if (!line.isEmpty()) {
      return Optional.of(new HookEvent.Shell(timing, line));
    } else if (timing == HookEvent.Timing.BEFORE
        && List.of("ExitPlanMode", "exit_plan_mode").contains(toolName())) {
      return Optional.of(new HookEvent.Plan(toolInput().any("plan", "summary").scalar()));
    }
    return edit(timing, folder);
  }

  private Optional<HookEvent> afterTool(Path folder) {
    String line = ShellToolCall.lineIn(toolName(), toolInput());
    if (line.isEmpty()) {
      return edit(HookEvent.Timing.AFTER, folder);
    }
    ToolOutcome outcome =
        ToolOutcome.of(details().any("tool_response", "tool_output", "tool_result", "result"));
    return Optional.of(
        outcome.status() == ToolOutcome.Status.SUCCEEDED
            ? new HookEvent.Shell(HookEvent.Timing.AFTER, line)
            : new HookEvent.Failure(
                line, outcome.text(), outcome.status() == ToolOutcome.Status.FAILED));
  }

  /** A call that the user stopped, or that a hook denied, has not failed. */
  private Optional<HookEvent> failure() {
    if (json.any("is_interrupt").scalar().equals("true")
        || json.any("failure_type").scalar().equals("permission_denied")) {
      return Optional.empty();
    }
    String line = ShellToolCall.lineIn(toolName(), toolInput());
    return Optional.of(
        new HookEvent.Failure(line, json.any("error", "error_message").scalar(), true));
  }

  private String toolName() {
    return details().any("tool_name", "toolName").scalar();
  }

  private HookEvent start() {
    String source = json.any("source").scalar();
    if (source.equals("clear") && !dialect.informsAfterClear()) {
      return new HookEvent.Compaction(); // What was told is gone, and nothing can be told now.
    }
    return new HookEvent.Start(
        switch (source) {
          case "resume", "fork" -> HookEvent.Cause.RESUMED;
          case "compact" -> HookEvent.Cause.COMPACTED;
          default -> HookEvent.Cause.NEW;
        });
  }

  private boolean mayGoOn() {
    return !json.any("stop_hook_active", "stopHookActive").scalar().equals("true")
        && List.of("", "completed").contains(json.any("status").scalar())
        && List.of("", "0").contains(json.any("loop_count").scalar());
  }

  private Optional<HookEvent> edit(HookEvent.Timing timing, Path folder) {
    Path base = folder.resolve(json.any("cwd").scalar());
    List<FileEdit> files = new ArrayList<>();
    for (FileRewrite rewrite : EditToolCall.rewrites(toolName(), toolInput())) {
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
