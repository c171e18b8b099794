package dev.cairn.domain.shell.internal;

import java.util.List;

/**
 * One program that a line starts.
 *
 * @param words the program as it was written, and its arguments without their quotes
 * @param folder where the line's last {@code cd} went before it; empty if there was none
 */
public record ShellCommand(List<String> words, String folder) {
  private static final List<String> WINDOWS_ENDINGS = List.of(".exe", ".cmd", ".bat");

  public ShellCommand {
    words = List.copyOf(words);
  }

  /** The program by its plain name: {@code .venv/bin/pip3.12} is {@code pip}. */
  public String program() {
    return plainName(words.get(0));
  }

  public List<String> arguments() {
    return words.subList(1, words.size());
  }

  /** Whether it only asks what the program would do. */
  public boolean isInquiry() {
    return words.contains("--help") || words.contains("--dry-run");
  }

  /** What it has a project's runner start, as {@code npx jest} does; else itself. */
  public ShellCommand behindRunner() {
    List<String> inner = Launchers.toolIn(this);
    return inner.isEmpty() ? this : new ShellCommand(inner, folder);
  }

  static String plainName(String written) {
    String name =
        written.substring(Math.max(written.lastIndexOf('/'), written.lastIndexOf('\\')) + 1);
    for (String ending : WINDOWS_ENDINGS) {
      name = name.endsWith(ending) ? name.substring(0, name.length() - ending.length()) : name;
    }
    if (name.startsWith("pip3") || name.startsWith("python3")) {
      return name.substring(0, name.indexOf('3'));
    }
    return name;
  }
}
