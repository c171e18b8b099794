package dev.cairn.mcp;

import static dev.cairn.mcp.ServerProcess.request;
import static dev.cairn.mcp.ServerProcess.textOf;
import static dev.cairn.mcp.ServerProcess.toolCall;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class TransportIT {

  private Sandbox sandbox;
  private ServerProcess server;

  @BeforeEach
  void start(@TempDir Path folder) throws IOException {
    sandbox = new Sandbox(folder);
    server = sandbox.serverIn(folder, Map.of());
  }

  @AfterEach
  void stop() {
    server.close();
  }

  @Test
  void refusesDiscoverySoThatNewerClientsFallBackToAnyHandshake() throws IOException {
    assertThat(errorCode(request(1, "server/discover", Map.of()))).isEqualTo(-32601);
    assertThat(errorCode(request(2, "tools/list", Map.of()))).isEqualTo(-32600);
    for (String revision : List.of("2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25")) {
      assertThat(agreedRevision(revision)).isEqualTo(revision);
    }
    assertThat(agreedRevision("2099-01-01")).isEqualTo("2025-11-25");
    assertThat(errorCode(request(3, "server/discover", Map.of()))).isEqualTo(-32601);
  }

  @Test
  void answersEachBadLineAndGoesOn() throws Exception {
    server.initialized().send("\r\n  ");
    for (String broken : List.of("{", "hello", "{} {}", "[1,", "{\"a\":", "\0\0\0\1\0")) {
      assertThat(errorCode(broken)).as(broken).isEqualTo(-32700);
    }
    server.sendBytes(new byte[] {'"', (byte) 0xC4, (byte) 0xE3, '"', '\n'});
    assertThat(server.receive().at("/error/code").asInt()).isEqualTo(-32700);
    for (String json :
        List.of("{}", "[]", "null", "7", "[".repeat(9_000), request(1.5, "ping", Map.of()))) {
      assertThat(errorCode(json)).isEqualTo(-32600);
    }
    assertThat(errorCode(request(1, "tools/call", Map.of()))).isEqualTo(-32602);
    assertThat(server.ask(toolCall(2, "cairn_nope", Map.of())).get("error").toString())
        .contains("-32602", "cairn_nope");

    assertThat(server.ask(request("好", "ping", Map.of())).toString())
        .isEqualTo("{\"jsonrpc\":\"2.0\",\"id\":\"好\",\"result\":{}}");
    assertThat(server.finish()).isEmpty();
  }

  @Test
  void refusesAnOversizedMessageByItsId() throws IOException {
    server.initialized();
    for (Object huge : List.of("x".repeat(5_000_000), Collections.nCopies(1_000_000, Map.of()))) {
      JsonNode reply = server.ask(toolCall(7, "cairn_context", Map.of("task", huge)));

      assertThat(reply.get("id").asInt()).isEqualTo(7);
      assertThat(reply.at("/error/message").asString()).contains("4 MB");
    }
    assertThat(server.ask(request(8, "tools/list", Map.of())).at("/result/tools")).hasSize(11);
  }

  @Test
  void answersEveryPipelinedCallInOrderAfterTheInputEnds() throws Exception {
    Map<String, String> project = Map.of("project", sandbox.project("shop").toString());
    server.initialized();
    for (int id = 0; id < 500; id++) {
      server.send(toolCall(id, "cairn_context", project));
    }

    List<JsonNode> replies = server.finish();

    assertThat(replies.stream().map(reply -> reply.get("id").asInt()))
        .containsExactlyElementsOf(IntStream.range(0, 500).boxed().toList());
    assertThat(replies).allSatisfy(reply -> assertThat(textOf(reply)).contains("\"shop\""));
  }

  @Test
  void withoutAProjectEveryToolSaysHowToMakeOne() throws IOException {
    Map<String, Map<String, ?>> required =
        Map.of(
            "cairn_signal", Map.of("type", "decision", "details", Map.of("what", "REST")),
            "cairn_session_end", Map.of("summary", "Chose REST"),
            "cairn_plan", Map.of("task", "Add an API"),
            "cairn_note", Map.of("kind", "now", "text", "Next: the API"),
            "cairn_find", Map.of("query", "REST"));

    JsonNode tools =
        server.initialized().ask(request(1, "tools/list", Map.of())).at("/result/tools");

    assertThat(tools.findValuesAsString("name")).hasSize(11);
    for (String tool : tools.findValuesAsString("name")) {
      JsonNode reply = server.call(tool, required.getOrDefault(tool, Map.of()));
      assertThat(reply.at("/result/isError").asBoolean()).isTrue();
      assertThat(textOf(reply)).startsWith("NO_PROJECT").contains("cairn init", "project argument");
    }
  }

  @Test
  void answersABatchWithABatch() throws IOException {
    server.initialize("2025-03-26", Map.of());

    JsonNode replies =
        server.ask(
            "[%s,%s]".formatted(request(1, "ping", Map.of()), request(2, "tools/list", Map.of())));

    assertThat(replies.valueStream().map(reply -> reply.get("id").asInt())).containsExactly(1, 2);
  }

  @Test
  void hearsPingsAndCancellationsWhileACallWaitsForTheClient() throws Exception {
    server.initialize("2025-06-18", Map.of("roots", Map.of()));
    assertThat(server.call("cairn_status", Map.of()).get("method").asString())
        .isEqualTo("roots/list");
    server.send(toolCall("unwanted", "cairn_status", Map.of()));
    server.send(
        "{\"jsonrpc\":\"2.0\",\"method\":\"notifications/cancelled\",\"params\":{\"requestId\":\"unwanted\"}}");

    assertThat(server.ask(request("ping", "ping", Map.of())).get("id").asString())
        .isEqualTo("ping");
    assertThat(server.finish())
        .singleElement()
        .satisfies(reply -> assertThat(textOf(reply)).startsWith("NO_PROJECT"));
  }

  private int errorCode(String line) throws IOException {
    return server.ask(line).at("/error/code").asInt();
  }

  private String agreedRevision(String offered) throws IOException {
    return server.initialize(offered, Map.of()).at("/result/protocolVersion").asString();
  }
}
