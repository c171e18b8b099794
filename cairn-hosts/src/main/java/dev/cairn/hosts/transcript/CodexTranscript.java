package dev.cairn.hosts.transcript;

import dev.cairn.domain.trail.Step;
import dev.cairn.files.JsonValue;
import dev.cairn.hosts.host.Host;
import java.nio.file.Path;
import java.util.List;

/** Codex's rollout files. Their events repeat the messages, so only the ends of turns are taken. */
final class CodexTranscript implements TranscriptFormat {
  private static final String OUTPUT = "\nOutput:\n";

  /** Sessions lie in folders for the year, the month and the day. */
  private static final int DEPTH = 4;

  @Override
  public Host host() {
    return Host.CODEX;
  }

  @Override
  public boolean owns(JsonValue record) {
    return record.any("type").isPresent() && record.any("payload").isPresent();
  }

  @Override
  public void read(JsonValue record, List<Step> steps) {
    JsonValue item = record.any("payload");
    String type = record.any("type").scalar();
    boolean setsFolder = type.equals("session_meta") || type.equals("turn_context");
    steps.add(
        new Step.Setting(
            record.any("timestamp").scalar(), setsFolder ? item.any("cwd").scalar() : ""));
    JsonValue source = item.any("source");
    if (type.equals("session_meta")
        && (source.scalar().equals("exec") || source.any("subagent").isPresent())) {
      steps.add(new Step.Headless());
    }
    String call = item.any("call_id").scalar();
    String tool = item.any("name").scalar();
    switch (item.any("type").scalar()) {
      case "message" -> message(item, steps);
      case "function_call" ->
          ToolCalls.read(call, tool, Records.inText(item.any("arguments")), steps);
      case "custom_tool_call" -> ToolCalls.read(call, tool, item.any("input"), steps);
      case "local_shell_call" -> ToolCalls.read(call, "shell", item.any("action"), steps);
      case "function_call_output", "custom_tool_call_output" ->
          result(call, ToolCalls.text(item.any("output")), steps);
      case "task_complete" -> steps.add(new Step.TurnEnd(false));
      case "turn_aborted" -> steps.add(new Step.TurnEnd(true));
      default -> {}
    }
  }

  @Override
  public void search(Path hostFolder, PastSearch search) {
    for (String folder : List.of("sessions", "archived_sessions")) {
      search.transcripts(PastSearch.below(hostFolder.resolve(folder), DEPTH), false);
    }
  }

  private static void message(JsonValue item, List<Step> steps) {
    String text = ToolCalls.text(item.any("content"));
    switch (item.any("role").scalar()) {
      case "user" -> steps.add(new Step.Request(text));
      case "assistant" -> steps.add(new Step.Answer(text));
      default -> {}
    }
  }

  /** The exit code is in a header before the output, or in older files beside it, in JSON. */
  private static void result(String call, String text, List<Step> steps) {
    int header = text.indexOf(OUTPUT);
    String status = header < 0 ? text : text.substring(0, header);
    if (header < 0 && (text.contains("rejected by user") || text.contains("aborted by user"))) {
      steps.add(new Step.Refusal(call, ""));
    } else if (ToolCalls.showsFailure(status)
        || text.startsWith("apply_patch verification failed")) {
      String inJson = Records.parse(text).any("output").scalar();
      String output = header < 0 ? text : text.substring(header + OUTPUT.length());
      steps.add(new Step.Result(call, true, inJson.isEmpty() ? output : inJson));
    } else if (!status.contains("Process running")) {
      steps.add(new Step.Result(call, false, ""));
    }
  }
}
