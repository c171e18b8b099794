package dev.cairn.mcp;

import static dev.cairn.mcp.ServerProcess.JSON;
import static dev.cairn.mcp.ServerProcess.textOf;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ProjectChoiceIT {

  @TempDir Path nowhere;
  private Sandbox sandbox;

  @BeforeEach
  void makeSandbox() {
    sandbox = new Sandbox(nowhere);
  }

  @Test
  void aNamedFolderNeverFallsBackToAnotherProject() throws IOException {
    // What Cairn leaves in a home folder, seen from a process that has another HOME.
    Files.createDirectories(nowhere.resolve(".cairn/cache"));
    Path named = sandbox.project("named");
    try (ServerProcess server =
        sandbox
            .serverIn(sandbox.project("current"), Map.of("CAIRN_ROOT", nowhere.toString()))
            .initialized()) {
      assertThat(projectIn(server.call("cairn_context", Map.of("project", named.toString()))))
          .isEqualTo("named");
      assertThat(textOf(server.call("cairn_context", Map.of())))
          .startsWith("NO_PROJECT")
          .contains("cairn init");
      assertThat(textOf(server.call("cairn_context", Map.of("project", "a\0b"))))
          .startsWith("INVALID_INPUT");
    }
  }

  @Test
  void theFolderOptionWinsOverTheEnvironment() throws IOException {
    Path other = sandbox.project("other");
    sandbox.project("pinned");
    Map<String, String> environment =
        Map.of("CAIRN_ROOT", other.toString(), "CLAUDE_PROJECT_DIR", other.toString());
    try (ServerProcess server =
        sandbox.serverIn(other, environment, "-C", "../pinned").initialized()) {
      assertThat(projectIn(server.call("cairn_context", Map.of()))).isEqualTo("pinned");
    }
  }

  @Test
  void theHostsFolderWinsAsSoonAsItIsAProject() throws IOException {
    Map<String, String> host = Map.of("CLAUDE_PROJECT_DIR", nowhere.resolve("host").toString());
    try (ServerProcess server = sandbox.serverIn(sandbox.project("current"), host).initialized()) {
      assertThat(projectIn(server.call("cairn_context", Map.of()))).isEqualTo("current");
      sandbox.project("host");
      assertThat(projectIn(server.call("cairn_context", Map.of()))).isEqualTo("host");
    }
  }

  @Test
  void theClientsRootsComeLastAndMustAgree() throws IOException {
    Path one = sandbox.project("项目 one");
    Path two = sandbox.project("two");
    try (ServerProcess server = sandbox.serverIn(nowhere, Map.of())) {
      server.initialize("2025-06-18", Map.of("roots", Map.of()));

      assertThat(projectIn(contextWithRoots(server, nowhere.toUri(), one.toUri())))
          .isEqualTo("项目 one");
      assertThat(projectIn(contextWithRoots(server, "vscode-vfs://shop", "file://" + one)))
          .isEqualTo("项目 one");
      assertThat(textOf(contextWithRoots(server, one.toUri(), two.toUri())))
          .contains("Several projects");
    }
  }

  private static JsonNode contextWithRoots(ServerProcess server, Object... uris)
      throws IOException {
    JsonNode question = server.call("cairn_context", Map.of());
    assertThat(question.get("params")).hasToString("{}");
    var roots = Stream.of(uris).map(uri -> Map.of("uri", uri.toString())).toList();
    return server.ask(
        JSON.writeValueAsString(
            Map.of("jsonrpc", "2.0", "id", question.get("id"), "result", Map.of("roots", roots))));
  }

  private static String projectIn(JsonNode reply) {
    return JSON.readTree(textOf(reply)).get("project").asString();
  }
}
