package dev.cairn.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.OS;

/** Runs programs as a user with an empty home would. */
final class Shell {

  record Result(int exitCode, String out, String err) {}

  static final boolean ON_WINDOWS = OS.WINDOWS.isCurrentOs();

  private final Path home;
  private final Map<String, String> environment = new HashMap<>();

  Shell(Path home) {
    this.home = home;
    environment.put("HOME", home.toString());
    environment.put("PATH", System.getenv("PATH"));
    environment.put("JAVA_HOME", System.getProperty("java.home"));
    if (ON_WINDOWS) {
      List.of("SystemRoot", "ComSpec", "PATHEXT", "OS", "TEMP", "PROCESSOR_ARCHITECTURE")
          .forEach(name -> environment.put(name, System.getenv(name)));
      List.of("USERPROFILE", "APPDATA", "LOCALAPPDATA")
          .forEach(name -> environment.put(name, home.toString()));
    }
  }

  Shell without(String variable) {
    Shell changed = with(variable, "");
    changed.environment.remove(variable);
    return changed;
  }

  Shell with(String variable, String value) {
    Shell changed = new Shell(home);
    changed.environment.putAll(environment);
    changed.environment.put(variable, value);
    return changed;
  }

  Result run(Object... command) {
    return runWithInput("", command);
  }

  Result runWithInput(String input, Object... command) {
    try {
      Path in = Files.writeString(Files.createTempFile(home, "in", ""), input);
      Path out = Files.createTempFile(home, "out", "");
      Path err = Files.createTempFile(home, "err", "");
      ProcessBuilder builder =
          process(command)
              .redirectInput(in.toFile())
              .redirectOutput(out.toFile())
              .redirectError(err.toFile());
      int exitCode = builder.start().onExit().join().exitValue();
      return new Result(exitCode, Files.readString(out), Files.readString(err));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  ProcessBuilder process(Object... command) {
    ProcessBuilder builder = new ProcessBuilder(Stream.of(command).map(Object::toString).toList());
    builder.environment().clear();
    builder.environment().putAll(environment);
    return builder.directory(home.toFile());
  }

  /** The output of a command that must succeed. */
  String output(Object... command) {
    Result result = run(command);
    assertThat(result.exitCode()).as(result.err()).isZero();
    return result.out();
  }
}
