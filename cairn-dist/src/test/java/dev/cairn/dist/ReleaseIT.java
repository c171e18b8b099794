package dev.cairn.dist;

import static dev.cairn.dist.Shell.ON_WINDOWS;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A newcomer's first minute through each channel of a release, on a machine that has no Java. */
@EnabledIfSystemProperty(
    named = "cairn.release",
    matches = ".+",
    disabledReason = "Needs -Pself-contained,channels")
class ReleaseIT {
  private static final String RULE = "Keep REST";
  private static final String PROMPT = "Add a GraphQL endpoint";
  private static final String MCP_SESSION =
      """
      {"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"test","version":"1"}}}
      {"jsonrpc":"2.0","method":"notifications/initialized"}
      {"jsonrpc":"2.0","id":2,"method":"tools/call","params":{"name":"cairn_context","arguments":{"task":"%s"}}}
      """
          .formatted(PROMPT);

  private final Path release = Path.of(System.getProperty("cairn.release"));
  private final String version = System.getProperty("cairn.version");
  private final String platform = System.getProperty("cairn.platform");
  private final String npmName = System.getProperty("cairn.npm");
  private final String scriptSuffix = ON_WINDOWS ? ".cmd" : "";
  private final JsonMapper json = new JsonMapper();

  @TempDir Path home;
  private Shell shell;
  private Path project;

  @BeforeEach
  void makeMachine() throws IOException {
    Files.createDirectory(home.resolve(".claude"));
    project = Files.createDirectory(home.resolve("shop"));
    shell =
        new Shell(home)
            .without("JAVA_HOME")
            .with("PATH", pathWithout("java"))
            .with("CAIRN_HOOK_TIMEOUT_MS", "60000");
    shell.output("git", "init", project);
  }

  @Test
  void theInstallerTakesThisPlatformsArchive() throws Exception {
    Path archive = platformFile(ON_WINDOWS ? ".zip" : ".tar.gz");
    assertThat(Files.size(archive)).isLessThanOrEqualTo(60_000_000);

    String said =
        ON_WINDOWS
            ? shell.output(
                "powershell",
                "-ExecutionPolicy",
                "Bypass",
                "-File",
                release.resolve("install.ps1"),
                "-Release",
                release.toUri(),
                "-Destination",
                installed(),
                "-SkipPath")
            : shell.output("sh", release.resolve("install.sh"), "--release", release.toUri());
    assertThat(said).contains(archive.getFileName().toString());

    Path cairn = launcherIn(installed());
    shell.output(cairn, "-C", project, "setup", "--yes");
    servesEveryone(cairn);
    assertThat(shell.with("CAIRN_JAVA_OPTS", "-Xlog:class+load").output(cairn, "--version"))
        .contains("dev.cairn.cli.Main source: shared objects file");
    assertThat(shell.output(installed().resolve("runtime/bin/java"), "--list-modules"))
        .contains("jdk.charsets");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It would change the real user's PATH")
  void whatNpxConnectedOutlivesItsCache() throws Exception {
    Path cache = home.resolve("npm-cache");
    shell
        .with("npm_config_cache", cache.toString())
        .output(
            program("npx"),
            "--yes",
            "--offline",
            "-p",
            npmPackage(npmName),
            "-p",
            npmPackage(npmName + "-" + platform),
            "cairn",
            "-C",
            project,
            "setup",
            "--yes");
    shell.output("rm", "-r", cache);

    shell = shell.with("PATH", pathWithout("java", "node"));
    assertThat(shell.output("sh", "-c", ". ./.profile && command -v cairn")).contains(".local/bin");
    servesEveryone(home.resolve(".local/bin/cairn"));
  }

  @Test
  void aGlobalNpmPackageStartsNodeOnlyOnce() throws Exception {
    Path prefix = home.resolve("global");
    shell.output(
        program("npm"),
        "install",
        "--global",
        "--offline",
        "--prefix",
        prefix,
        npmPackage(npmName),
        npmPackage(npmName + "-" + platform));
    Path cairn = prefix.resolve(ON_WINDOWS ? "cairn.cmd" : "bin/cairn");
    shell.output(cairn, "-C", project, "setup", "--yes");
    assertThat(installed()).doesNotExist();

    if (!ON_WINDOWS) {
      shell = shell.with("PATH", pathWithout("java", "node"));
    }
    servesEveryone(cairn);
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Unpacks with unzip")
  void theBundleStartsAsItsManifestSays() throws IOException {
    Path bundle = home.resolve("bundle");
    assertThat(shell.output("unzip", "-Z1", platformFile(".mcpb"))).doesNotContain("/\n");
    shell.output("unzip", "-q", platformFile(".mcpb"), "-d", bundle);
    // No training goes on in the background while the folder is removed.
    Files.delete(bundle.resolve("bin/support/train"));
    shell.output(launcherIn(bundle), "init", project, "--yes");
    decide(launcherIn(bundle));

    String manifest =
        Files.readString(bundle.resolve("manifest.json"))
            .replace("${__dirname}", bundle.toString())
            .replace("${user_config.project}", project.toString());
    Object[] server = words(json.readTree(manifest).at("/server/mcp_config"));
    assertThat(shell.runWithInput(MCP_SESSION, server).out()).contains(RULE);
  }

  private void servesEveryone(Path cairn) throws Exception {
    decide(cairn);
    assertThat(shell.output(cairn, "-C", project, "context", "--task", PROMPT)).contains(RULE);
    assertThat(answerOfInstalledHook()).contains(RULE);
    Object[] server = words(json.readTree(home.resolve(".claude.json")).at("/mcpServers/cairn"));
    assertThat(shell.with("CAIRN_ROOT", project.toString()).runWithInput(MCP_SESSION, server).out())
        .contains(RULE);
    assertThat(entriesOnThePage(cairn)).contains(RULE);
  }

  private void decide(Path cairn) {
    shell.output(
        cairn, "-C", project, "decide", RULE, "--why", "Clients cache", "--rejected", "GraphQL");
  }

  private String answerOfInstalledHook() {
    String command =
        json.readTree(home.resolve(".claude/settings.json"))
            .at("/hooks/UserPromptSubmit/0/hooks/0/command")
            .asString();
    String event =
        json.createObjectNode()
            .put("hook_event_name", "UserPromptSubmit")
            .put("session_id", "1")
            .put("cwd", project.toString())
            .put("prompt", PROMPT)
            .toString();
    return (ON_WINDOWS
            ? shell.runWithInput(event, "cmd", "/c", command.replace('/', '\\'))
            : shell.runWithInput(event, "sh", "-c", command))
        .out();
  }

  private String entriesOnThePage(Path cairn) throws IOException, InterruptedException {
    Process ui = shell.process(cairn, "-C", project, "ui", "--no-open").start();
    try {
      URI page = URI.create(ui.inputReader(UTF_8).readLine());
      HttpRequest request =
          HttpRequest.newBuilder(page.resolve("/api/browse"))
              .header("Authorization", page.getFragment().replace("token=", "Bearer "))
              .POST(HttpRequest.BodyPublishers.ofString("{}"))
              .build();
      return HttpClient.newHttpClient().send(request, BodyHandlers.ofString()).body();
    } finally {
      ui.descendants().forEach(ProcessHandle::destroy);
      ui.destroy();
      ui.waitFor();
    }
  }

  private static Object[] words(JsonNode server) {
    return Stream.concat(Stream.of(server.get("command")), server.get("args").valueStream())
        .map(JsonNode::asString)
        .toArray();
  }

  private Path installed() {
    return home.resolve(ON_WINDOWS ? "Programs/Cairn" : ".local/share/cairn");
  }

  private Path launcherIn(Path folder) {
    return folder.resolve("bin/cairn" + scriptSuffix);
  }

  private Path platformFile(String suffix) {
    return release.resolve("cairn-" + version + "-" + platform + suffix);
  }

  private Path npmPackage(String name) {
    return release.resolve(name + "-" + version + ".tgz");
  }

  private String program(String script) {
    return script + scriptSuffix;
  }

  /** This machine's PATH, where a folder with such a program gives way to links to its others. */
  private String pathWithout(String... programs) throws IOException {
    List<String> hidden = List.of(programs);
    Path links = Files.createTempDirectory(Path.of("target").toAbsolutePath(), "path");
    StringBuilder path = new StringBuilder(links.toString());
    for (String folder : System.getenv("PATH").split(File.pathSeparator, -1)) {
      String[] names = new File(folder).list();
      if (names == null) {
        continue;
      }
      if (Stream.of(names).noneMatch(name -> hidden.contains(name.replace(".exe", "")))) {
        path.append(File.pathSeparator).append(folder);
      } else if (!ON_WINDOWS) {
        for (String name : names) {
          Path link = links.resolve(name);
          if (!hidden.contains(name) && Files.notExists(link, LinkOption.NOFOLLOW_LINKS)) {
            Files.createSymbolicLink(link, Path.of(folder, name));
          }
        }
      }
    }
    return path.toString();
  }
}
