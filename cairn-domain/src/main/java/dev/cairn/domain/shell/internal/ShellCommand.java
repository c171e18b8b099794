package dev.cairn.domain.shell.internal;

import java.util.List;

/**
 * One program that a line starts.
 *
 * @param words the program as it was written, and its arguments without their quotes
 * @param folder where a {@code cd} before it, or an option of its own, has it work; empty if
 *     neither does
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

  /** The folder that an option sends it to, as that of {@code git -C ../other}; else nothing. */
  String folderOption() {
    String options = folderOptionsOf(program());
    for (int i = 1; !options.isEmpty() && i < words.size(); i++) {
      String[] option = words.get(i).split("=", 2);
      if (options.contains(" " + option[0] + " ")) {
        return option.length > 1 ? option[1] : i + 1 < words.size() ? words.get(i + 1) : "";
      }
    }
    return "";
  }

  /** What it has a project's runner start, as {@code npx jest} does; else itself. */
  public ShellCommand behindRunner() {
    List<String> inner = Launchers.toolIn(this);
    return inner.isEmpty() ? this : new ShellCommand(inner, folder);
  }

  /** Each stands between spaces. */
  private static String folderOptionsOf(String program) {
    return switch (program) {
      case "git", "go", "make", "env" -> " -C --directory --chdir ";
      case "npm", "pnpm", "yarn", "bun" -> " -C --prefix --dir --cwd ";
      case "pip", "uv", "poetry", "pdm" -> " -C -t --target --prefix --project --directory ";
      case "cargo" -> " --manifest-path ";
      case "composer" -> " -d --working-dir ";
      default -> "";
    };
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
