package dev.cairn.hosts.model;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.text.DisplayText;
import dev.cairn.domain.text.Message;
import dev.cairn.files.TextFile;
import dev.cairn.hosts.host.Headless;
import dev.cairn.hosts.host.Host;
import dev.cairn.hosts.host.Machine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A program that reads a prompt on stdin and prints a model's answer. */
public final class ModelProgram {
  /** Set for the program, so that Cairn's hooks stay out of a session that is Cairn's own. */
  public static final String HEADLESS_VARIABLE = "CAIRN_HEADLESS";

  private static final int MAX_OUTPUT_BYTES = 1 << 20;
  private static final long POLL_MILLIS = 50;
  private static final int QUOTED = 300;

  private final String name;
  private final Headless call;
  private final Machine machine;
  private final Optional<Path> folder;
  private volatile @Nullable Scratch latest;

  private ModelProgram(String name, Headless call, Machine machine, Optional<Path> folder) {
    this.name = name;
    this.call = call;
    this.machine = machine;
    this.folder = folder;
  }

  /** The hosts that are installed here, in the order of {@link Host}. */
  public static List<ModelProgram> found(Machine machine) {
    return Stream.of(Host.values())
        .flatMap(host -> host.profile().headless(machine).stream())
        .flatMap(call -> installed(call, machine).stream())
        .toList();
  }

  /** A host runs in an empty folder, so that no settings of the clone can start anything. */
  public static ModelProgram ofHost(String host, Machine machine) {
    Headless call = Host.headlessOf(host, machine);
    return installed(call, machine)
        .orElseThrow(
            () ->
                CairnException.refused(
                    Message.of(
                        "`{0}` is not on the PATH. Install it, or name another program with --command.",
                        call.program())));
  }

  /** A line for the system's shell. */
  public static ModelProgram ofCommand(String line, Machine machine, Path folder) {
    if (line.isBlank()) {
      throw CairnException.refused(Message.of("A value for {0} is missing.", "--command"));
    }
    List<String> words =
        machine.os() == Machine.Os.WINDOWS
            ? List.of("cmd", "/c", line)
            : List.of("/bin/sh", "-c", line);
    String program = DisplayText.excerpt(line.strip().split("\\s", 2)[0], 60);
    return new ModelProgram(
        program.contains("=") ? "--command" : program, // a variable's value may be a key
        new Headless(words, Map.of(), Map.of()),
        machine,
        Optional.of(folder));
  }

  public String name() {
    return name;
  }

  /**
   * What it prints.
   *
   * @throws CairnException if it cannot start, fails, takes too long or prints too much
   */
  public String ask(String prompt, Duration patience) {
    try (Scratch scratch = new Scratch()) {
      latest = scratch;
      Path out = scratch.write("stdout", "");
      Path err = scratch.write("stderr", "");
      ProcessBuilder builder =
          new ProcessBuilder(call.words())
              .directory(folder.orElse(scratch.folderWith(call.files())).toFile())
              .redirectInput(scratch.write("prompt", prompt).toFile())
              .redirectOutput(out.toFile())
              .redirectError(err.toFile());
      Map<String, String> variables = builder.environment();
      variables.clear();
      variables.putAll(machine.environment());
      variables.putAll(call.variables());
      variables.put(HEADLESS_VARIABLE, "1");
      variables.put("PWD", builder.directory().getPath());
      Process process = scratch.start(builder);
      await(process, patience, out, err);
      if (process.exitValue() != 0) {
        String said = (text(err).isBlank() ? text(out) : text(err)).strip();
        throw CairnException.refused(
            Message.of(
                "`{0}` failed with exit code {1}. {2}",
                name, process.exitValue(), said.substring(Math.max(0, said.length() - QUOTED))));
      }
      return text(out);
    } catch (IOException e) {
      throw CairnException.refused(
          Message.of("`{0}` could not be run: {1}", name, String.valueOf(e.getMessage())));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw CairnException.refused(Message.of("`{0}` was interrupted.", name));
    }
  }

  /** Ends a call that is under way, from another thread. */
  public void stop() {
    Scratch scratch = latest;
    if (scratch != null) {
      scratch.close();
    }
  }

  private void await(Process process, Duration patience, Path out, Path err)
      throws IOException, InterruptedException {
    long start = System.nanoTime();
    boolean ended = false;
    while (!ended) {
      ended = process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS);
      if (Math.max(Files.size(out), Files.size(err)) > MAX_OUTPUT_BYTES) {
        throw CairnException.refused(
            Message.of("`{0}` printed more than 1 MB, and was stopped.", name));
      }
      if (!ended && System.nanoTime() - start > patience.toNanos()) {
        throw CairnException.refused(
            Message.of(
                "`{0}` gave no answer in {1} s, and was stopped. Raise --timeout, or lower --budget.",
                name, patience.toSeconds()));
      }
    }
  }

  private static Optional<ModelProgram> installed(Headless call, Machine machine) {
    return machine
        .find(call.program())
        .map(
            file -> {
              List<String> words = new ArrayList<>(call.words());
              words.set(0, file.toString());
              Headless found = new Headless(words, call.variables(), call.files());
              return new ModelProgram(call.program(), found, machine, Optional.empty());
            });
  }

  private static String text(Path file) throws IOException {
    return TextFile.lenient(Files.readAllBytes(file));
  }
}
