package dev.cairn.mcp;

import static dev.cairn.mcp.ServerProcess.JSON;
import static org.assertj.core.api.Assertions.assertThat;

import com.knuddels.jtokkit.Encodings;
import com.knuddels.jtokkit.api.EncodingType;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.spec.McpSchema.CallToolRequest;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import io.modelcontextprotocol.spec.McpSchema.TextContent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.JsonNode;

/** The tools, as the SDK's own client sees them. */
@Timeout(value = 90, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ToolsIT {

  private Sandbox sandbox;
  private Path project;
  private McpSyncClient client;

  @BeforeEach
  void connect(@TempDir Path folder) throws IOException {
    sandbox = new Sandbox(folder);
    project = sandbox.project("shop");
    client = sandbox.clientOf(project);
  }

  @AfterEach
  void disconnect() {
    client.closeGracefully();
  }

  @Test
  void aReasonGivenOnceIsServedAfterARestart() {
    assertThat(call("cairn_context", "{'task':'重构认证模块'}").get("no_go")).isEmpty();
    call(
        "cairn_signal",
        "{'type':'user-rejection','domain':'auth','details':{'what':'OAuth2 PKCE','reason':'团队规模太小，太复杂'}}");
    call(
        "cairn_signal",
        "{'type':'decision','domain':'api-layer','details':{'what':'继续使用 REST','rejected_alternatives':['GraphQL']}}");
    assertThat(call("cairn_plan", "{'task':'重新设计通知系统'}").propertyNames())
        .contains("historical_constraints", "recommended_direction");
    call("cairn_session_end", "{'summary':'重构认证，拒绝 OAuth2 PKCE','changed_domains':['auth']}");
    assertThat(call("cairn_status", "{}").get("memory_count").asInt()).isEqualTo(2);
    assertThat(call("cairn_doctor", "{}").get("config_status").asString()).isEqualTo("ok");

    client.closeGracefully();
    client = sandbox.clientOf(project);

    assertThat(call("cairn_context", "{'task':'重构认证模块'}").at("/no_go/0").toString())
        .contains("OAuth2 PKCE", "团队规模太小，太复杂");
  }

  @Test
  void aChangeOfMindSupersedesTheOldEntry() {
    String old =
        call("cairn_signal", "{'type':'decision','details':{'what':'REST','reason':'Simple'}}")
            .get("id")
            .asString();

    assertThat(
            call(
                    "cairn_signal",
                    "{'type':'decision','details':{'what':'gRPC','reason':'Streams','supersedes':'"
                        + old
                        + "'}}")
                .get("reason")
                .asString())
        .contains("in place of " + old);
  }

  @Test
  void aClientWithoutAShellCanHandOverSearchAndCheck() throws IOException {
    call("cairn_note", "{'kind':'now','text':'Next: retries'}");
    call("cairn_note", "{'kind':'state','text':'Port 8081'}");
    call("cairn_note", "{'kind':'log','text':'Fixed Retry.java, 12 tests pass'}");
    call(
        "cairn_note",
        "{'kind':'gotcha','text':'Tests hang','cause':'A taken port','fix':'Use port 0'}");
    assertThat(call("cairn_boot", "{}").get("text").asString())
        .contains("Next: retries", "Port 8081", "Retry.java", "Use port 0");

    String id =
        call(
                "cairn_signal",
                "{'type':'user-rejection','details':{'what':'Kafka','reason':'Nobody can run it',"
                    + "'keywords':'broker','forbid':['dependency:kafkajs']},'evidence':null}")
            .get("id")
            .asString();
    assertThat(call("cairn_context", "{'task':'Add a broker'}").at("/no_go/0").has("rank"))
        .isTrue();
    assertThat(call("cairn_find", "{'query':'Kafka'}").get("hits")).isNotEmpty();
    assertThat(call("cairn_find", "{'id':'" + id + "'}").toString()).contains("Nobody can run it");

    Files.writeString(project.resolve("package.json"), "{\"dependencies\":{\"kafkajs\":\"2\"}}");
    assertThat(call("cairn_check", "{}").at("/findings/0/id").asString()).isEqualTo(id);
    assertThat(call("cairn_check", "{'staged':true}").get("findings")).isEmpty();
  }

  @Test
  void anAgentLearnsFromPassagesAndOnlyTrueQuotesAreTaken() {
    client.closeGracefully();
    client =
        sandbox.clientOf(
            sandbox.project(
                "library", "- Never add an ORM, because queries must stay plain SQL.\n"));
    String id = call("cairn_learn", "{'read':[],'entries':[]}").at("/passages/0/id").asString();
    String entry = "{'passage':'" + id + "','what':'An ORM','quote':'%s'}";

    JsonNode learned =
        call(
            "cairn_learn",
            "{'entries':["
                + entry.replace("%s", "Always add an ORM")
                + ","
                + entry.replace("%s", "Never add an ORM")
                + "]}");

    assertThat(learned.get("refused").findValuesAsString("index")).containsExactly("0");
    assertThat(call("cairn_context", "{'task':'Add an ORM'}").at("/no_go/0/cite").asString())
        .isEqualTo("README.md:1");
    assertThat(call("cairn_learn", "{}").get("passages")).isEmpty();
  }

  @Test
  void badInputGetsOneLineAndWritesNothing() {
    assertRefused("cairn_signal", "{'type':'whim','details':{'what':'A'}}", "user-rejection");
    assertRefused("cairn_signal", "{'type':'decision','details':{'what':' '}}", "INVALID_INPUT");
    assertRefused(
        "cairn_signal", "{'type':'decision','domain':'../x','details':{'what':'A'}}", "../x");
    assertRefused("cairn_signal", "{'type':'decision','details':{}}", "details.what");
    assertRefused(
        "cairn_signal", "{'type':'decision','details':{'what':'A','why':'B'}}", "details.why");
    assertRefused("cairn_context", "{'files':[1]}", "list of strings");
    assertRefused("cairn_context", "{'budget':'lots'}", "whole number");
    assertRefused("cairn_note", "{'kind':'log','text':'Fixed A.java','fix':'B'}", "gotcha");
    assertRefused("cairn_find", "{}", "query or id");
    assertRefused("cairn_find", "{'id':'mem_none'}", "NOT_FOUND");

    JsonNode status = call("cairn_status", "{}");
    assertThat(List.of("memory_count", "staged_count", "signals_count"))
        .allSatisfy(count -> assertThat(status.get(count).asInt()).isZero());
  }

  @Test
  void subjectsThatStartAlikeStayApart() {
    for (String end : List.of("reads", "writes")) {
      call(
          "cairn_signal",
          "{'type':'user-rejection','details':{'what':'A second database cluster only for "
              + end
              + "','reason':'Cost'}}");
    }

    assertThat(call("cairn_context", "{'budget':500.0}").get("no_go")).hasSize(2);
  }

  @Test
  void theToolListIsSmallAndSaysWhichToolsWrite() {
    var tools = client.listTools().tools();
    String shown = JSON.writeValueAsString(tools) + client.getServerInstructions();

    assertThat(
            Encodings.newLazyEncodingRegistry()
                .getEncoding(EncodingType.O200K_BASE)
                .countTokens(shown))
        .isLessThan(2_000);
    assertThat(shown).doesNotContain("$ref");
    assertThat(
            tools.stream()
                .filter(tool -> !tool.annotations().readOnlyHint())
                .map(tool -> tool.name()))
        .containsExactly("cairn_signal", "cairn_session_end", "cairn_note", "cairn_learn");
  }

  private void assertRefused(String tool, String arguments, String mention) {
    CallToolResult result = result(tool, arguments);
    assertThat(result.isError()).as(arguments).isTrue();
    assertThat(text(result)).matches("[A-Z_]+: .+").contains(mention);
  }

  private JsonNode call(String tool, String arguments) {
    CallToolResult result = result(tool, arguments);
    assertThat(result.isError()).as(text(result)).isFalse();
    return JSON.readTree(text(result));
  }

  private CallToolResult result(String tool, String singleQuotedJson) {
    Map<String, Object> arguments =
        JSON.readValue(singleQuotedJson.replace('\'', '"'), new TypeReference<>() {});
    return client.callTool(CallToolRequest.builder(tool).arguments(arguments).build());
  }

  private static String text(CallToolResult result) {
    assertThat(result.content()).hasSize(1);
    return ((TextContent) result.content().get(0)).text();
  }
}
