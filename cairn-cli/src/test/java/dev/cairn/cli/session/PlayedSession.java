package dev.cairn.cli.session;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import dev.cairn.cli.Sandbox;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import tools.jackson.databind.json.JsonMapper;

/** An invented session of Claude Code's: it writes the transcript, and sends the events. */
public final class PlayedSession {
  private static final JsonMapper JSON = JsonMapper.shared();

  private final String id;
  private final Path folder;
  private final Path transcript;
  private final UnaryOperator<String> hook;
  private int calls;

  /** {@code hook} answers an event's JSON. */
  public PlayedSession(String id, Path folder, Path transcript, UnaryOperator<String> hook) {
    this.id = id;
    this.folder = folder;
    this.transcript = transcript;
    this.hook = hook;
  }

  static PlayedSession in(Sandbox box, Path folder, String id) {
    box.environment().put("CAIRN_HOOK_TIMEOUT_MS", "60000");
    String project = folder.toString().replaceAll("[^A-Za-z0-9]", "-");
    Path transcript = box.root().resolve("home/.claude/projects/" + project + "/" + id + ".jsonl");
    return new PlayedSession(
        id, folder, transcript, event -> box.pipe(event, folder, "hook").succeeded().out());
  }

  Path transcript() {
    return transcript;
  }

  public String start() {
    return send("SessionStart", Map.of("source", "startup"));
  }

  public String prompt(String text) {
    String reply = send("UserPromptSubmit", Map.of("prompt", text));
    write("user", text);
    return reply;
  }

  public void edit(String file) {
    Path path = folder.resolve(file);
    Map<String, ?> input = Map.of("file_path", path.toString(), "content", "// " + id + calls);
    send("PreToolUse", Map.of("tool_name", "Write", "tool_input", input));
    append(path, "// " + id + calls);
    tool("Write", input, false, "Written");
  }

  /** The first {@code done} are completed, and the next is under way. */
  public void todos(int done, String... items) {
    List<Map<String, String>> todos = new ArrayList<>();
    for (String item : items) {
      int at = todos.size();
      String status = at < done ? "completed" : at == done ? "in_progress" : "pending";
      todos.add(Map.of("content", item, "status", status));
    }
    tool("TodoWrite", Map.of("todos", todos), false, "Noted");
  }

  void run(String command) {
    tool("Bash", Map.of("command", command), false, "ok");
  }

  void fail(String command, String error) {
    tool("Bash", Map.of("command", command), true, "Exit code 1\n" + error);
  }

  void refuse(String command, String reason) {
    String result = "The user doesn't want to proceed with this tool use, the user said:\n";
    tool("Bash", Map.of("command", command), true, result + reason);
  }

  public String stop(String answer) {
    write("assistant", List.of(Map.of("type", "text", "text", answer)));
    return send("Stop", Map.of("last_assistant_message", answer));
  }

  /** What the hook says; empty if it is silent. */
  String send(String event, Map<String, ?> members) {
    Map<String, Object> all = new HashMap<>(members);
    all.put("hook_event_name", event);
    all.put("session_id", id);
    all.put("cwd", folder.toString());
    all.put("transcript_path", transcript.toString());
    String reply = hook.apply(JSON.writeValueAsString(all));
    return reply.isBlank()
        ? ""
        : String.join("", JSON.readTree(reply).findValuesAsString("additionalContext"))
            + JSON.readTree(reply).path("reason").asString("");
  }

  void write(String role, Object content) {
    Map<String, ?> record =
        Map.of("type", role, "cwd", folder.toString(), "message", Map.of("content", content));
    append(transcript, JSON.writeValueAsString(record) + "\n");
  }

  private void tool(String name, Map<String, ?> input, boolean failed, String output) {
    String call = "call-" + calls++;
    write(
        "assistant", List.of(Map.of("type", "tool_use", "id", call, "name", name, "input", input)));
    write(
        "user",
        List.of(
            Map.of(
                "type",
                "tool_result",
                "tool_use_id",
                call,
                "is_error",
                failed,
                "content",
                output)));
  }

  public static void append(Path file, String text) {
    try {
      Files.createDirectories(file.getParent());
      Files.writeString(file, text, CREATE, APPEND);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
