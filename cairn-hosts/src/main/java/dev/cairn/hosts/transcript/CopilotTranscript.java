package dev.cairn.hosts.transcript;

import static dev.cairn.hosts.transcript.ToolCalls.isSet;

import dev.cairn.domain.trail.Step;
import dev.cairn.files.JsonValue;
import dev.cairn.hosts.host.Host;
import java.nio.file.Path;
import java.util.List;

/** Copilot CLI's events. */
final class CopilotTranscript implements TranscriptFormat {
  @Override
  public Host host() {
    return Host.VSCODE;
  }

  @Override
  public boolean owns(JsonValue record) {
    return record.any("type").scalar().contains(".") || record.any("type").scalar().equals("abort");
  }

  @Override
  public void read(JsonValue record, List<Step> steps) {
    JsonValue data = record.any("data");
    if (record.any("agentId").isPresent() || data.any("parentToolCallId").isPresent()) {
      return;
    }
    steps.add(
        new Step.Setting(
            record.any("timestamp").scalar(), data.any("context").any("cwd").scalar()));
    switch (record.any("type").scalar()) {
      case "user.message" -> {
        if (List.of("", "user").contains(data.any("source").scalar())
            && !isSet(data.any("isAutopilotContinuation"))) {
          steps.add(new Step.Request(data.any("content").scalar()));
        }
      }
      case "assistant.message" -> {
        steps.add(new Step.Answer(data.any("content").scalar()));
        for (JsonValue call : data.any("toolRequests").children()) {
          call(call, steps);
        }
      }
      case "tool.execution_complete" -> steps.add(result(data));
      case "session.task_complete" -> steps.add(new Step.Answer(data.any("summary").scalar()));
      case "session.compaction_complete" ->
          steps.add(new Step.Summary(data.any("summaryContent").scalar()));
      case "abort", "session.error" -> steps.add(new Step.TurnEnd(true));
      default -> {}
    }
  }

  @Override
  public void search(Path hostFolder, PastSearch search) {
    for (Path session : PastSearch.children(hostFolder.resolve("session-state"))) {
      String workspace = "\n" + PastSearch.start(session.resolve("workspace.yaml")) + "\n";
      String folder = ToolCalls.after("\ncwd:", workspace).split("\\R", -1)[0];
      search.transcripts(List.of(session.resolve("events.jsonl")), search.isOurs(folder));
    }
  }

  private static void call(JsonValue call, List<Step> steps) {
    String id = call.any("toolCallId").scalar();
    String tool = call.any("name").scalar();
    JsonValue input = Records.inText(call.any("arguments"));
    if (tool.equals("sql")) {
      SqlTodos.read(id, input.any("query").scalar(), steps);
    } else {
      ToolCalls.read(id, tool, input, steps);
    }
  }

  /** A command that ran counts as a success, and its exit code ends its output. */
  private static Step result(JsonValue data) {
    String call = data.any("toolCallId").scalar();
    String error = data.any("error").any("message").scalar();
    String output = data.any("result").any("content").scalar().stripTrailing();
    if (error.startsWith("The user rejected")) {
      return new Step.Refusal(call, ToolCalls.after("User feedback:", error));
    }
    String lastLine = output.substring(output.lastIndexOf('\n') + 1);
    boolean failed =
        data.any("success").scalar().equals("false")
            || (lastLine.startsWith("<") && ToolCalls.showsFailure(lastLine));
    return new Step.Result(call, failed, failed ? error + output : "");
  }
}
