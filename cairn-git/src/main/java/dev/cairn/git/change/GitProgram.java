package dev.cairn.git.change;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cairn.domain.text.internal.Lists;
import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/**
 * Runs the machine's {@code git} in one repository, which in a project only reads and fetches
 * nothing. It starts no program that the repository's own config names.
 */
public final class GitProgram {

  /**
   * What a command printed. Each character of {@code out} is one byte, as paths need not be text.
   */
  public record Output(int exitCode, String out, String err) {
    /** The fields of output that was asked for with {@code -z}. */
    List<String> fields() throws IOException {
      if (exitCode != 0) {
        throw failure();
      }
      List<String> fields = List.of(out.split("\0", -1));
      return fields.subList(0, fields.size() - 1);
    }

    /** For a command that exits with 1 when it has no answer. */
    public Optional<String> answer() throws IOException {
      if (exitCode > 1) {
        throw failure();
      }
      return exitCode == 0 ? Optional.of(out.strip()) : Optional.empty();
    }

    private IOException failure() {
      return new IOException(err.isBlank() ? "exit code " + exitCode : err.strip());
    }
  }

  /** A hook inherits other variables too, which would point Git at another folder. */
  private static final List<String> INHERITED =
      List.of(
          "GIT_CONFIG_",
          "GIT_INDEX_FILE",
          "GIT_EXEC_PATH",
          "GIT_OBJECT_DIRECTORY",
          "GIT_ALTERNATE_OBJECT_DIRECTORIES");

  /** How the user's Git reaches a remote, and signs in. */
  private static final List<String> FOR_REMOTES =
      List.of(
          "GIT_CONFIG_",
          "GIT_EXEC_PATH",
          "GIT_SSH",
          "GIT_SSL_",
          "GIT_ASKPASS",
          "GIT_PROXY_",
          "GIT_HTTP_",
          "GIT_TERMINAL_PROMPT",
          "GIT_ALLOW_PROTOCOL");

  private static final String FILTER_KEYS =
      "^(filter|lfs\\.extension)\\..*\\.(clean|process|required)$";

  private final List<String> command;
  private final Map<String, String> variables;
  private final Path top;

  private GitProgram(Path program, Map<String, String> environment, Path top, boolean fetches) {
    this.top = top;
    command =
        new ArrayList<>(List.of(program.toString(), "--no-optional-locks", "--literal-pathspecs"));
    command.addAll(List.of("-c", "core.fsmonitor=", "-c", "core.hooksPath=/dev/null"));
    variables = new HashMap<>(environment);
    List<String> inherited = fetches ? FOR_REMOTES : INHERITED;
    variables
        .keySet()
        .removeIf(name -> name.startsWith("GIT_") && !Lists.any(inherited, name::startsWith));
    if (fetches) {
      variables.putIfAbsent("GIT_ALLOW_PROTOCOL", "file:git:http:https:ssh");
    } else {
      // Older versions know only the second way to keep a partial clone from fetching.
      variables.putAll(Map.of("GIT_NO_LAZY_FETCH", "1", "GIT_ALLOW_PROTOCOL", "", "LC_ALL", "C"));
    }
    variables.put("GIT_CEILING_DIRECTORIES", String.valueOf(top.getParent()));
  }

  /** Empty if it is not on the PATH. A relative entry is passed over, as a clone could fill it. */
  static Optional<GitProgram> find(Map<String, String> environment, Path top) {
    return find(environment, top, false);
  }

  /** The same for a clone of Cairn's own, which may fetch with the user's credentials. */
  public static Optional<GitProgram> findFetching(Map<String, String> environment, Path top) {
    return find(environment, top, true);
  }

  private static Optional<GitProgram> find(
      Map<String, String> environment, Path top, boolean fetches) {
    String path = environment.getOrDefault("PATH", environment.getOrDefault("Path", ""));
    for (String folder : path.split(File.pathSeparator, -1)) {
      File program = new File(folder, File.separatorChar == '/' ? "git" : "git.exe");
      if (new File(folder).isAbsolute() && program.isFile() && program.canExecute()) {
        return Optional.of(new GitProgram(program.toPath(), environment, top, fetches));
      }
    }
    return Optional.empty();
  }

  /** Comes before a command that reads working files. The user's own filters, such as LFS, stay. */
  void switchOffRepositoryFilters() throws IOException {
    String[] found =
        run("config", "-z", "--show-scope", "--name-only", "--get-regexp", FILTER_KEYS)
            .answer()
            .orElse("")
            .split("\0", -1);
    for (int i = 0; i + 1 < found.length; i += 2) {
      if (found[i].equals("local") || found[i].equals("worktree")) {
        if (!found[i + 1].matches("[ -<>-~]+")) {
          throw new IOException("the config has a filter that cannot be switched off");
        }
        command.addAll(List.of("-c", found[i + 1] + "="));
      }
    }
  }

  public Output run(String... arguments) throws IOException {
    Process process = builder(arguments).start();
    FutureTask<byte[]> err = new FutureTask<>(process.getErrorStream()::readAllBytes);
    try {
      new Thread(err, "git-stderr").start();
      String out = new String(process.getInputStream().readAllBytes(), ISO_8859_1);
      return new Output(process.waitFor(), out, new String(err.get(), UTF_8));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException();
    } catch (ExecutionException e) {
      throw new IOException(e.getCause());
    } finally {
      process.destroy();
    }
  }

  /** For a command that answers question after question. */
  Process start(String... arguments) throws IOException {
    return builder(arguments).redirectError(ProcessBuilder.Redirect.DISCARD).start();
  }

  private ProcessBuilder builder(String... arguments) {
    ProcessBuilder builder = new ProcessBuilder(new ArrayList<>(command)).directory(top.toFile());
    builder.command().addAll(List.of(arguments));
    builder.environment().clear();
    builder.environment().putAll(variables);
    return builder;
  }
}
