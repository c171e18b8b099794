package dev.cairn.cli.shell;

import dev.cairn.domain.text.JsonForm;
import dev.cairn.ports.ProjectMemory;
import dev.cairn.ports.Projects;
import dev.cairn.ports.result.Receipt;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;

/** One run of a command: where it runs, and how it talks. */
public record Invocation(Projects projects, Terminal terminal, CommonOptions options) {
  public Output output() {
    return new Output(terminal, projects.language());
  }

  public Input input() {
    return new Input(terminal, projects.language());
  }

  public boolean wantsJson() {
    return options.json().isSet();
  }

  /** Whether a person can be asked. */
  public boolean mayAsk() {
    return terminal.interactive() && !wantsJson();
  }

  /** The folder that {@code -C} or {@code CAIRN_ROOT} names. */
  public Optional<Path> namedFolder() {
    String variable = terminal.variable("CAIRN_ROOT").orElse(null);
    String name = options.folder().isSet() ? options.folder().text() : variable;
    return name == null ? Optional.empty() : Optional.of(terminal.workingDirectory().resolve(name));
  }

  /** Where the search for the project starts. */
  public Path folder() {
    return namedFolder().orElse(terminal.workingDirectory());
  }

  /** What relative paths in arguments start from. */
  public Path base() {
    return terminal.workingDirectory().resolve(options.folder().text());
  }

  public ProjectMemory memory() {
    return projects.open(folder());
  }

  /** A path that exists from here is taken from here, and any other from the project's folder. */
  public List<String> paths(List<String> typed) {
    List<String> paths = new ArrayList<>();
    for (String path : typed) {
      File here = new File(base().toFile(), path);
      paths.add(
          !path.isBlank() && !new File(path).isAbsolute() && here.exists() ? here.getPath() : path);
    }
    return paths;
  }

  /** Whether the text is the path of a file, from here or absolute. */
  public boolean namesFile(String text) {
    File file = new File(text);
    return (file.isAbsolute() ? file : new File(base().toFile(), text)).isFile();
  }

  /** Prints the result as JSON if that was asked for, else as {@code text}, and returns success. */
  public <R extends JsonForm> int print(R result, BiConsumer<R, Output> text) {
    if (wantsJson()) {
      output().json(result.json());
    } else {
      text.accept(result, output());
    }
    return Command.DONE;
  }

  /** Prints what the memory says, and counts it as told unless it is a person who reads it. */
  public <R extends JsonForm> int serve(ProjectMemory memory, R reply, BiConsumer<R, Output> text) {
    if (!terminal.interactive()) {
      memory.served(reply);
    }
    return print(reply, text);
  }

  public int print(Receipt receipt) {
    return print(
        receipt,
        (done, out) -> {
          out.line(done.done());
          out.warn(done.warnings());
        });
  }
}
