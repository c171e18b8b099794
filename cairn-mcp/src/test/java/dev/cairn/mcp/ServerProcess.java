package dev.cairn.mcp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.text.Tree;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The built jar in a process of its own, spoken to in raw lines. */
final class ServerProcess implements AutoCloseable {

  static final JsonMapper JSON = JsonMapper.shared();
  static final String JAVA = Path.of(System.getProperty("java.home"), "bin", "java").toString();
  static final List<String> ARGUMENTS =
      List.of(
          "-XX:TieredStopAtLevel=1",
          "-XX:+UseSerialGC",
          "-Xmx128m",
          "-jar",
          Path.of("target", "cairn-mcp-server.jar").toAbsolutePath().toString());

  private final Process process;
  private final BufferedReader replies;
  private int calls;

  ServerProcess(Path folder, Map<String, String> environment, List<String> options)
      throws IOException {
    ProcessBuilder builder = new ProcessBuilder(JAVA).directory(folder.toFile());
    builder.command().addAll(ARGUMENTS);
    builder.command().addAll(options);
    builder.environment().keySet().removeIf(name -> name.matches("(CAIRN|CLAUDE)_.*"));
    builder.environment().putAll(environment);
    process = builder.redirectError(ProcessBuilder.Redirect.DISCARD).start();
    replies = process.inputReader(StandardCharsets.US_ASCII);
  }

  static String request(Object id, String method, Map<String, ?> params) {
    return JSON.writeValueAsString(
        new Tree()
            .put("jsonrpc", "2.0")
            .put("method", method)
            .put("params", params)
            .put("id", id)
            .toMap());
  }

  static String toolCall(Object id, String tool, Map<String, ?> arguments) {
    return request(id, "tools/call", Map.of("name", tool, "arguments", arguments));
  }

  static String textOf(JsonNode reply) {
    return reply.at("/result/content/0/text").asString();
  }

  JsonNode initialize(String revision, Map<String, ?> capabilities) throws IOException {
    Map<String, String> client = Map.of("name", "test", "version", "1");
    return ask(
        request(
            "hello",
            "initialize",
            Map.of(
                "protocolVersion", revision, "capabilities", capabilities, "clientInfo", client)));
  }

  ServerProcess initialized() throws IOException {
    initialize("2025-06-18", Map.of());
    send("{\"jsonrpc\":\"2.0\",\"method\":\"notifications/initialized\"}");
    return this;
  }

  JsonNode call(String tool, Map<String, ?> arguments) throws IOException {
    return ask(toolCall(++calls, tool, arguments));
  }

  JsonNode ask(String line) throws IOException {
    send(line);
    return receive();
  }

  void send(String line) throws IOException {
    sendBytes((line + "\n").getBytes(StandardCharsets.UTF_8));
  }

  void sendBytes(byte[] bytes) throws IOException {
    process.getOutputStream().write(bytes);
    process.getOutputStream().flush();
  }

  JsonNode receive() throws IOException {
    return JSON.readTree(replies.readLine());
  }

  /** Ends the input, and returns all that the server says before it exits. */
  List<JsonNode> finish() throws IOException, InterruptedException {
    process.getOutputStream().close();
    List<JsonNode> rest = replies.lines().map(JSON::readTree).toList();
    assertThat(process.waitFor()).isZero();
    return rest;
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
