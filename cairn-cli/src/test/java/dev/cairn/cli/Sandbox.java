package dev.cairn.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.cli.shell.Terminal;
import dev.cairn.git.JGitEnvironment;
import dev.cairn.hosts.transcript.HostTranscripts;
import dev.cairn.runtime.Cairn;
import dev.cairn.testkit.GitFixture;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A scratch home in which tests run commands: in this process, or through the built jar. */
public final class Sandbox {
  public static final Path JAR = Path.of("target/cairn.jar").toAbsolutePath();

  private final Path root;
  private final Map<String, String> environment = new HashMap<>();

  public Sandbox(Path folder) {
    try {
      root = folder.toRealPath();
      environment.put("HOME", Files.createDirectories(root.resolve("home")).toString());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    // On Windows, these name the home and a terminal that shows colour.
    environment.put("USERPROFILE", environment.get("HOME"));
    environment.put("WT_SESSION", "test");
    environment.put("PATH", System.getenv("PATH"));
    environment.put("LC_ALL", "C.UTF-8");
    JGitEnvironment.isolate();
  }

  /** What a command did. */
  public record Run(int exitCode, String out, String err) {
    public Run {
      out = out.replace(System.lineSeparator(), "\n");
      err = err.replace(System.lineSeparator(), "\n");
    }

    public Run succeeded() {
      assertThat(exitCode).as(err).isZero();
      return this;
    }

    public JsonNode json() {
      return JsonMapper.shared().readTree(out);
    }
  }

  public Path root() {
    return root;
  }

  public Path cairnHome() {
    return root.resolve("home/.cairn");
  }

  /** The variables that later commands get. Tests may change them. */
  public Map<String, String> environment() {
    return environment;
  }

  /** A Git repository with one commit. */
  public GitFixture repository(String name) {
    GitFixture repository = GitFixture.init(root.resolve(name));
    repository.write("README.md", "A project\n").commit("Start");
    return repository;
  }

  /** A repository in which {@code init} has run with {@code store}: repo or home. */
  public GitFixture project(String name, String store) {
    GitFixture repository = repository(name);
    run(repository.dir(), "init", "--store", store).succeeded();
    return repository;
  }

  public Run run(Path folder, String... arguments) {
    return run(folder, "", false, arguments);
  }

  /** The JSON of a command that must succeed. */
  public JsonNode json(Path folder, String... arguments) {
    return run(
            folder, Stream.concat(Stream.of(arguments), Stream.of("--json")).toArray(String[]::new))
        .succeeded()
        .json();
  }

  public Run pipe(String stdin, Path folder, String... arguments) {
    return run(folder, stdin, false, arguments);
  }

  /** Runs a command as if on a terminal at which a person types these lines. */
  public Run type(String answers, Path folder, String... arguments) {
    return run(folder, answers, true, arguments);
  }

  /** A process of the built jar, not yet started. Only integration tests have that jar. */
  public ProcessBuilder process(Path folder, List<String> jvmOptions, String... arguments) {
    List<String> command =
        new ArrayList<>(
            List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
    command.addAll(jvmOptions);
    command.addAll(List.of("-jar", JAR.toString()));
    command.addAll(List.of(arguments));
    ProcessBuilder process = new ProcessBuilder(command).directory(folder.toFile());
    process.environment().clear();
    process.environment().putAll(environment);
    return process;
  }

  /** Runs the built jar to its end. */
  public Run spawn(Path folder, String... arguments) {
    return finish(process(folder, List.of(), arguments), "");
  }

  public Run finish(ProcessBuilder process, String stdin) {
    try {
      Path in = Files.writeString(Files.createTempFile(root, "stdin", ""), stdin);
      Path err = Files.createTempFile(root, "stderr", "");
      Process started = process.redirectInput(in.toFile()).redirectError(err.toFile()).start();
      String out = new String(started.getInputStream().readAllBytes(), UTF_8);
      return new Run(started.waitFor(), out, Files.readString(err));
    } catch (IOException | InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  /** The bytes of every file below a folder, as Latin-1, by relative path. */
  public static Map<String, String> snapshot(Path folder) {
    try (Stream<Path> paths = Files.walk(folder)) {
      Map<String, String> files = new TreeMap<>();
      for (Path file : paths.filter(Files::isRegularFile).toList()) {
        files.put(
            folder.relativize(file).toString().replace(File.separatorChar, '/'),
            Files.readString(file, StandardCharsets.ISO_8859_1));
      }
      return files;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Run run(Path folder, String stdin, boolean interactive, String... arguments) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Terminal terminal =
        new Terminal(
            new ByteArrayInputStream(stdin.getBytes(UTF_8)),
            new PrintStream(out, true, UTF_8),
            new PrintStream(err, true, UTF_8),
            interactive,
            Map.copyOf(environment),
            folder);
    int exitCode =
        new Cli(
                Cairn.builder()
                    .environment(environment)
                    .transcripts(new HostTranscripts(environment))
                    .projects(),
                terminal)
            .run(List.of(arguments));
    return new Run(exitCode, out.toString(UTF_8), err.toString(UTF_8));
  }
}
