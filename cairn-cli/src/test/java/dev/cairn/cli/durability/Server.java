package dev.cairn.cli.durability;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.cli.Sandbox;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.UUID;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A running {@code cairn mcp}. Unlike the SDK's client, this lets a test kill it. */
final class Server implements AutoCloseable {
  private final Process process;

  Server(Sandbox box, Path project) throws IOException {
    process =
        QuickStart.process(box, project, "mcp")
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    request(
        "initialize",
        Map.of(
            "protocolVersion", "2025-06-18",
            "capabilities", Map.of(),
            "clientInfo", Map.of("name", "test", "version", "1")));
    send(Map.of("jsonrpc", "2.0", "method", "notifications/initialized"));
  }

  void decide(String subject, String reason) throws IOException {
    call(
        "cairn_signal",
        Map.of("type", "decision", "details", Map.of("what", subject, "reason", reason)));
  }

  void note(String kind, String text) throws IOException {
    call("cairn_note", Map.of("kind", kind, "text", text));
  }

  /** The text of a call that must succeed, unless the server dies first. */
  String call(String tool, Map<String, ?> arguments) throws IOException {
    JsonNode reply = request("tools/call", Map.of("name", tool, "arguments", arguments));
    assertThat(reply.has("error") || reply.at("/result/isError").asBoolean(false))
        .as("%s", reply)
        .isFalse();
    return reply.at("/result/content/0/text").asString();
  }

  /** Kills the server outright, leaving readable what it has answered. */
  @Override
  public void close() {
    process.toHandle().destroyForcibly();
    process.onExit().join();
  }

  private JsonNode request(String method, Map<String, ?> params) throws IOException {
    send(Map.of("jsonrpc", "2.0", "id", UUID.randomUUID(), "method", method, "params", params));
    String line = process.inputReader(UTF_8).readLine();
    if (line == null) {
      throw new EOFException("The server ended");
    }
    return JsonMapper.shared().readTree(line);
  }

  private void send(Map<String, ?> message) throws IOException {
    process
        .outputWriter(UTF_8)
        .append(JsonMapper.shared().writeValueAsString(message) + "\n")
        .flush();
  }
}
