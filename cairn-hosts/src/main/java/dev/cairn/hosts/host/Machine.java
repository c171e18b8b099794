package dev.cairn.hosts.host;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * The computer whose hosts are set up.
 *
 * @param launcher the absolute path of the script that started Cairn, if one did
 */
public record Machine(Path home, Map<String, String> environment, Os os, Optional<Path> launcher) {

  /** The systems that differ in where settings are kept or in how programs start. */
  public enum Os {
    LINUX,
    MAC,
    WINDOWS
  }

  private static final Duration PATIENCE = Duration.ofMinutes(2);

  /** The computer that this process runs on. */
  public static Machine current(Map<String, String> environment) {
    String name = System.getProperty("os.name");
    Os os = name.startsWith("Windows") ? Os.WINDOWS : name.startsWith("Mac") ? Os.MAC : Os.LINUX;
    String home =
        variable(environment, os == Os.WINDOWS ? "USERPROFILE" : "HOME")
            .orElse(System.getProperty("user.home"));
    Optional<Path> launcher =
        Optional.ofNullable(System.getProperty("cairn.launcher")).map(Path::of);
    return new Machine(Path.of(home).toAbsolutePath(), environment, os, launcher);
  }

  public Path cairnHome() {
    return folder("CAIRN_HOME", ".cairn");
  }

  /** The file that a command starts: the path itself, or the first match on PATH. */
  public Optional<Path> find(String program) {
    Stream<String> folders =
        program.contains("/") || program.contains("\\")
            ? Stream.of("")
            : variable("PATH").or(() -> variable("Path")).stream()
                .flatMap(path -> Stream.of(path.split(File.pathSeparator)));
    List<String> endings = os == Os.WINDOWS ? List.of(".exe", ".cmd", "") : List.of("");
    return folders
        .map(folder -> folder.isEmpty() ? new File(program) : new File(folder, program))
        .flatMap(file -> endings.stream().map(ending -> new File(file + ending)))
        .filter(file -> file.isFile() && file.canExecute())
        .findFirst()
        .map(file -> file.toPath().toAbsolutePath());
  }

  /** The lines that a program prints; empty if it is missing, fails or hangs. */
  public Optional<List<String>> run(String program, String... arguments) {
    try {
      Optional<Path> file = find(program);
      return file.isEmpty() ? Optional.empty() : run(file.get(), List.of(arguments));
    } catch (IOException e) {
      return Optional.empty();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return Optional.empty();
    }
  }

  private Optional<List<String>> run(Path program, List<String> arguments)
      throws IOException, InterruptedException {
    Path output = Files.createTempFile("cairn-", ".out");
    ProcessBuilder builder = new ProcessBuilder(program.toString());
    builder.command().addAll(arguments);
    builder.environment().clear();
    builder.environment().putAll(environment);
    try {
      Process process =
          builder.redirectOutput(output.toFile()).redirectError(Redirect.DISCARD).start();
      process.getOutputStream().close();
      if (!process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS)) {
        process.destroyForcibly();
        return Optional.empty();
      }
      return process.exitValue() == 0 ? Optional.of(Files.readAllLines(output)) : Optional.empty();
    } finally {
      Files.deleteIfExists(output);
    }
  }

  /** The folder that a variable names, else the usual one, from the home folder. */
  Path folder(String variable, String usual) {
    return variable(variable)
        .map(name -> name.startsWith("~/") ? home.resolve(name.substring(2)) : Path.of(name))
        .orElse(home.resolve(usual))
        .toAbsolutePath();
  }

  Path xdgConfig() {
    return folder("XDG_CONFIG_HOME", ".config");
  }

  /** The roaming folder on Windows, else the XDG one. */
  Path appSettings() {
    return os == Os.WINDOWS ? folder("APPDATA", "AppData/Roaming") : xdgConfig();
  }

  Optional<String> variable(String name) {
    return variable(environment, name);
  }

  private static Optional<String> variable(Map<String, String> environment, String name) {
    return Optional.ofNullable(environment.get(name)).filter(value -> !value.isBlank());
  }
}
