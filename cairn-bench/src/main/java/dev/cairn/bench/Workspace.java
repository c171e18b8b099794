package dev.cairn.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** A scratch home and a Git repository with a store of made-up entries. */
final class Workspace implements AutoCloseable {
  static final String REJECTED = "Zephyrdb";

  /** Cairn's cache does not trust a file that was written this instant. */
  private static final int SETTLING_MILLIS = 2_100;

  private static final String ENTRY =
      """
      id: mem_ID
      type: TYPE
      domain: DOMAIN
      source:
        kind: conversation
        refs: []
        captured_at: 2026-01-01T00:00:00Z
      subject:
        name: SUBJECT
      summary: SUMMARY
      rejected:
        what: OPTION
        reason: REASON
      created_at: 2026-01-01T00:00:00Z
      updated_at: 2026-01-01T00:00:00Z
      """;

  private final Path launcher;
  private final Path root;
  private final Path project;

  Workspace(Path launcher) throws IOException {
    this.launcher = launcher;
    root = Files.createTempDirectory("cairn-bench");
    project = Files.createDirectory(root.resolve("shop"));
  }

  void fill(int entries, boolean inHomeStore) throws IOException, InterruptedException {
    git("init");
    Files.writeString(project.resolve("package.json"), "{\"dependencies\":{}}\n");
    git("add", "package.json");
    git("commit", "-m", "Start");
    cairn("init", "--store", "repo");
    Path memory = Files.createDirectories(project.resolve(".cairn/memory"));
    Prose prose = new Prose(1);
    for (int number = 0; number < entries; number++) {
      Files.writeString(memory.resolve("mem_" + number + ".yaml"), entry(number, prose));
    }
    if (inHomeStore) {
      cairn("move", "--to", "home");
    }
    cairn("now", "--set", "Next: finish the retries in package.json");
    cairn(
        "decide",
        "Stay on Postgres",
        "--why",
        "small team",
        "--rejected",
        REJECTED,
        "--revisit",
        "contributors >= 5");
    Thread.sleep(SETTLING_MILLIS);
  }

  void stageSmallChange() throws IOException, InterruptedException {
    Files.writeString(project.resolve("package.json"), "{\"dependencies\":{\"dayjs\":\"1\"}}\n");
    git("add", "package.json");
  }

  void lengthenLog(int lines) throws IOException {
    Path log = root.resolve(".cairn/projects/shop/LOG.md");
    Files.writeString(
        log,
        "- 09:00 | Fixed the retry | RetryTest.java passes 12 cases\n".repeat(lines),
        StandardOpenOption.APPEND);
  }

  void deleteCache() throws IOException {
    delete(root.resolve(".cairn/cache"));
  }

  void cairn(String... arguments) throws IOException, InterruptedException {
    run(command(List.of(launcher.toString()), arguments), "");
  }

  String hook(String event) throws IOException, InterruptedException {
    return run(command(List.of(launcher.toString()), "hook"), event);
  }

  Server server() throws IOException {
    return new Server(command(List.of(launcher.toString()), "mcp"));
  }

  void bareJvm() throws IOException, InterruptedException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classPath = System.getProperty("java.class.path");
    run(command(List.of(java), "-cp", classPath, Idle.class.getName()), "");
  }

  @Override
  public void close() throws IOException {
    delete(root);
  }

  private static String entry(int number, Prose prose) {
    boolean rejection = number % 3 == 0;
    String subject = prose.words(2) + " " + number;
    return ENTRY
        .replace("ID", Integer.toString(number))
        .replace("TYPE", rejection ? "rejection" : "decision")
        .replace("DOMAIN", "area-" + number % 12)
        .replace("SUBJECT", subject)
        .replace("SUMMARY", prose.words(16))
        .replace("OPTION", rejection ? subject : prose.words(3))
        .replace("REASON", prose.words(20));
  }

  private void git(String... arguments) throws IOException, InterruptedException {
    List<String> git = List.of("git", "-c", "user.name=bench", "-c", "user.email=bench@localhost");
    run(command(git, arguments), "");
  }

  private ProcessBuilder command(List<String> program, String... arguments) {
    ProcessBuilder command =
        new ProcessBuilder(Stream.concat(program.stream(), Stream.of(arguments)).toList());
    command.environment().keySet().retainAll(Set.of("PATH", "JAVA_HOME"));
    command.environment().putAll(Map.of("HOME", root.toString(), "LANG", "C.UTF-8"));
    return command.directory(project.toFile()).redirectError(root.resolve("stderr").toFile());
  }

  private String run(ProcessBuilder command, String stdin)
      throws IOException, InterruptedException {
    Process process = command.start();
    try (OutputStream in = process.getOutputStream()) {
      in.write(stdin.getBytes(UTF_8));
    }
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.waitFor() != 0) {
      throw new IOException(
          command.command() + " failed: " + Files.readString(root.resolve("stderr")));
    }
    return out;
  }

  private static void delete(Path folder) throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(path);
      }
    }
  }
}
