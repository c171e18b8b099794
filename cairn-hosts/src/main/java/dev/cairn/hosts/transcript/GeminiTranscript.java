package dev.cairn.hosts.transcript;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cairn.domain.trail.Step;
import dev.cairn.files.JsonValue;
import dev.cairn.files.Sha256;
import dev.cairn.hosts.host.Host;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;

/**
 * Gemini CLI's chats: a log of messages, or in older files one document. A message is written again
 * once its tools have run, and telling it twice does a trail no harm.
 */
final class GeminiTranscript implements TranscriptFormat {
  @Override
  public Host host() {
    return Host.GEMINI;
  }

  @Override
  public boolean owns(JsonValue record) {
    return record.any("projectHash", "$set").isPresent()
        || (List.of("user", "gemini", "info").contains(record.any("type").scalar())
            && record.any("content", "toolCalls").isPresent());
  }

  @Override
  public void read(JsonValue record, List<Step> steps) {
    if (record.any("kind").scalar().equals("subagent")) {
      steps.add(new Step.Headless());
    }
    JsonValue header = record.any("$set").isPresent() ? record.any("$set") : record;
    header.any("messages").children().forEach(message -> message(message, steps));
    message(record, steps);
  }

  @Override
  public void search(Path hostFolder, PastSearch search) {
    List<String> hashes = search.roots().stream().map(GeminiTranscript::projectHash).toList();
    for (Path project : PastSearch.children(hostFolder.resolve("tmp"))) {
      List<Path> chats = PastSearch.children(project.resolve("chats"));
      boolean named =
          hashes.contains(project.getFileName().toString())
              || search
                  .roots()
                  .contains(PastSearch.start(project.resolve(".project_root")).strip());
      List<Path> ours =
          chats.stream()
              .filter(chat -> named || hashes.stream().anyMatch(header(chat)::contains))
              .toList();
      search.transcripts(ours, true);
      if (named) {
        search.notes(project.resolve("memory"));
      }
    }
  }

  /** Up to the first message, which may speak of anything. */
  private static String header(Path chat) {
    String start = PastSearch.start(chat);
    return start.substring(0, Math.max(0, (start + "\"content\"").indexOf("\"content\"")));
  }

  private static void message(JsonValue message, List<Step> steps) {
    String type = message.any("type").scalar();
    if (type.isEmpty()) {
      return;
    }
    steps.add(new Step.Setting(message.any("timestamp").scalar(), ""));
    // Where files were attached, this is the prompt as it was typed.
    String text = ToolCalls.text(message.any("displayContent", "content"));
    if (type.equals("user")) {
      steps.add(new Step.Request(text));
    } else if (type.equals("gemini")) {
      steps.add(new Step.Answer(text));
      message.any("toolCalls").children().forEach(call -> call(call, steps));
    } else if (text.startsWith("Request cancelled")) {
      steps.add(new Step.TurnEnd(true));
    }
  }

  private static void call(JsonValue call, List<Step> steps) {
    String id = call.any("id").scalar();
    ToolCalls.read(id, call.any("name").scalar(), call.any("args"), steps);
    StringBuilder output = new StringBuilder();
    for (JsonValue part : call.any("result").children()) {
      output.append(part.any("functionResponse").any("response").any("output", "error").scalar());
    }
    String status = call.any("status").scalar();
    if (status.equals("cancelled")) {
      steps.add(new Step.Refusal(id, ""));
    } else if (status.equals("error") || status.equals("success")) {
      boolean failed =
          status.equals("error")
              || (call.any("name").scalar().equals("run_shell_command")
                  && ToolCalls.showsFailure(output.toString()));
      steps.add(new Step.Result(id, failed, failed ? unwrapped(output.toString()) : ""));
    }
  }

  private static String unwrapped(String output) {
    String text =
        output.replace("<untrusted_context>", "").replace("</untrusted_context>", "").strip();
    return text.startsWith("Output: ") ? ToolCalls.after("Output: ", text) : text;
  }

  private static String projectHash(String root) {
    return HexFormat.of().formatHex(Sha256.create().digest(root.getBytes(UTF_8)));
  }
}
