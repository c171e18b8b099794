package dev.cairn.mcp;

import dev.cairn.domain.history.Progress;
import dev.cairn.domain.project.StoreKind;
import dev.cairn.ports.InitRequest;
import dev.cairn.runtime.Cairn;
import dev.cairn.testkit.GitFixture;
import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.ServerParameters;
import io.modelcontextprotocol.client.transport.StdioClientTransport;
import io.modelcontextprotocol.json.McpJsonDefaults;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Projects and servers that share one scratch home. */
final class Sandbox {
  private final Path root;
  private final Map<String, String> home;

  Sandbox(Path root) {
    this.root = root;
    String folder = root.resolve("home").toString();
    this.home = Map.of("HOME", folder, "CAIRN_HOME", folder + "/.cairn", "CAIRN_LANG", "en");
  }

  /** A Git repository with one commit and a repo store. */
  Path project(String name) {
    return project(name, name);
  }

  Path project(String name, String readme) {
    GitFixture repository = GitFixture.init(root.resolve(name));
    repository.write("README.md", readme).commit("Start");
    Cairn.builder()
        .environment(home)
        .projects()
        .init(InitRequest.of(repository.dir(), StoreKind.REPO), Progress.NONE);
    return repository.dir();
  }

  ServerProcess serverIn(Path folder, Map<String, String> variables, String... arguments)
      throws IOException {
    Map<String, String> environment = new HashMap<>(home);
    environment.putAll(variables);
    return new ServerProcess(folder, environment, List.of(arguments));
  }

  McpSyncClient clientOf(Path project) {
    ServerParameters server =
        ServerParameters.builder(ServerProcess.JAVA)
            .args(ServerProcess.ARGUMENTS)
            .env(home)
            .addEnvVar(CairnServer.ROOT_VARIABLE, project.toString())
            .build();
    McpSyncClient client =
        McpClient.sync(new StdioClientTransport(server, McpJsonDefaults.getMapper()))
            .initializationTimeout(Duration.ofMinutes(1))
            .requestTimeout(Duration.ofMinutes(1))
            .build();
    client.initialize();
    return client;
  }
}
