package dev.cairn.hosts.transcript;

import static dev.cairn.hosts.transcript.ToolCalls.after;
import static dev.cairn.hosts.transcript.ToolCalls.isSet;

import dev.cairn.domain.trail.Step;
import dev.cairn.domain.trail.Todo;
import dev.cairn.files.JsonValue;
import dev.cairn.hosts.host.Host;
import java.nio.file.Path;
import java.util.List;

/** Claude Code's transcripts and memory notes. */
final class ClaudeTranscript implements TranscriptFormat {
  private static final String PLAN = "Implement the following plan:";
  private static final String CREATED = " created successfully: ";

  /** A longer folder name is cut here, and ends in a hash. */
  private static final int LONGEST_NAME = 200;

  @Override
  public Host host() {
    return Host.CLAUDE;
  }

  @Override
  public boolean owns(JsonValue record) {
    return switch (record.any("type").scalar()) {
      case "user", "assistant" -> record.any("message").isPresent();
      case "system" -> record.any("subtype").isPresent();
      case "attachment" -> true;
      default -> false;
    };
  }

  @Override
  public void read(JsonValue record, List<Step> steps) {
    if (isSet(record.any("isSidechain"))) {
      return;
    }
    steps.add(new Step.Setting(record.any("timestamp").scalar(), record.any("cwd").scalar()));
    if (record.any("entrypoint").scalar().equals("sdk-cli")) {
      steps.add(new Step.Headless());
    }
    JsonValue content = record.any("message").any("content");
    switch (record.any("type").scalar()) {
      case "user" -> user(record, content, steps);
      case "assistant" -> assistant(record, content, steps);
      case "attachment" -> queued(record.any("attachment"), steps);
      default -> {
        if (List.of("turn_duration", "stop_hook_summary")
            .contains(record.any("subtype").scalar())) {
          steps.add(new Step.TurnEnd(false));
        }
      }
    }
  }

  @Override
  public void search(Path hostFolder, PastSearch search) {
    for (Path folder : PastSearch.children(hostFolder.resolve("projects"))) {
      String name = folder.getFileName().toString();
      for (String root : search.roots()) {
        String own = PastSearch.dashed(root);
        if (name.startsWith(own.substring(0, Math.min(own.length(), LONGEST_NAME)))) {
          boolean ours = search.transcripts(PastSearch.children(folder), name.equals(own));
          if (ours && name.equals(own)) {
            search.notes(folder.resolve("memory"));
          }
        }
      }
    }
  }

  private static void user(JsonValue record, JsonValue content, List<Step> steps) {
    for (JsonValue block : content.children()) {
      if (block.any("type").scalar().equals("tool_result")) {
        result(block, steps);
      }
    }
    String text = ToolCalls.text(content);
    boolean person =
        List.of("", "human").contains(record.any("origin").any("kind").scalar())
            && !record.any("promptSource").scalar().equals("system");
    if (text.isEmpty() || !person || isSet(record.any("isMeta"))) {
      return;
    }
    if (isSet(record.any("isCompactSummary"))) {
      steps.add(new Step.Summary(after("Primary Request and Intent", text)));
    } else if (text.startsWith(PLAN) || record.any("planContent").isPresent()) {
      steps.add(new Step.Brief(text.startsWith(PLAN) ? after(PLAN, text) : text));
    } else if (text.startsWith("[Request interrupted")) {
      steps.add(new Step.TurnEnd(true));
    } else if (text.startsWith("<command-")) {
      slashCommand(text, steps);
    } else {
      steps.add(new Step.Request(text));
    }
  }

  /** One that names itself first is the host's own, such as /model, and starts no turn. */
  private static void slashCommand(String text, List<Step> steps) {
    if (text.startsWith("<command-message>")) {
      steps.add(new Step.Brief(inTag("command-name", text) + " " + inTag("command-args", text)));
    }
  }

  /** What the user types while the agent works. */
  private static void queued(JsonValue attachment, List<Step> steps) {
    if (attachment.any("type").scalar().equals("queued_command")) {
      steps.add(new Step.Request(ToolCalls.text(attachment.any("prompt"))));
    }
  }

  private static void result(JsonValue block, List<Step> steps) {
    String call = block.any("tool_use_id").scalar();
    String output = ToolCalls.text(block.any("content"));
    boolean failed = isSet(block.any("is_error")) || output.equals("Task not found");
    if (failed && output.startsWith("The user doesn't")) {
      steps.add(new Step.Refusal(call, after("the user said:", output)));
    } else if (failed && !output.startsWith("Exit code") && isHeldBack(output)) {
      steps.add(new Step.Refusal(call, ""));
    } else if (output.startsWith("Task #") && output.contains(CREATED)) {
      String id = output.substring("Task #".length(), output.indexOf(CREATED));
      steps.add(
          new Step.TodoChange(call, new Todo(id, after(CREATED, output), Todo.State.UNCHANGED)));
    } else {
      steps.add(new Step.Result(call, failed, failed ? output : ""));
    }
  }

  /** The call never ran: it was misused, interrupted, or denied by a setting or a hook. */
  private static boolean isHeldBack(String output) {
    return output.startsWith("<tool_use_error>")
        || output.startsWith("[Request interrupted")
        || output.startsWith("Permission ")
        || output.startsWith("PreToolUse")
        || output.startsWith("Cairn");
  }

  private static void assistant(JsonValue record, JsonValue content, List<Step> steps) {
    if (isSet(record.any("isApiErrorMessage"))) {
      steps.add(new Step.TurnEnd(true));
      return;
    }
    if (!record.any("message").any("model").scalar().equals("<synthetic>")) {
      steps.add(new Step.Answer(ToolCalls.text(content)));
    }
    for (JsonValue block : content.children()) {
      String tool = block.any("name").scalar();
      JsonValue input = block.any("input");
      if (tool.equals("TaskCreate") || tool.equals("TaskUpdate")) {
        Todo.State state = ToolCalls.state(input.any("status").scalar());
        steps.add(
            new Step.TodoChange(
                block.any("id").scalar(),
                new Todo(input.any("taskId").scalar(), input.any("subject").scalar(), state)));
      } else if (tool.equals("ExitPlanMode")) {
        steps.add(new Step.Answer(input.any("plan").scalar()));
      } else if (!tool.isEmpty()) {
        ToolCalls.read(block.any("id").scalar(), tool, input, steps);
      }
    }
  }

  private static String inTag(String tag, String text) {
    String rest = after("<" + tag + ">", text);
    return rest.substring(0, Math.max(0, rest.indexOf("</" + tag + ">")));
  }
}
