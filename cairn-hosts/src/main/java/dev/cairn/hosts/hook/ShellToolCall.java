package dev.cairn.hosts.hook;

import dev.cairn.domain.text.DisplayText;
import dev.cairn.files.JsonValue;
import java.util.List;
import java.util.Locale;

/** Reads the arguments of the hosts' tools that run a shell. */
final class ShellToolCall {
  private static final List<String> TOOLS =
      List.of(
          "bash",
          "shell",
          "powershell",
          "exec",
          "exec_command",
          "execute_command",
          "local_shell",
          "shell_command",
          "run_shell_command",
          "run_in_terminal",
          "runinterminal",
          "run_commands");

  private ShellToolCall() {}

  /** The line that the tool runs, or nothing if it is another tool. */
  static String lineIn(String tool, JsonValue input) {
    if (!TOOLS.contains(tool.toLowerCase(Locale.ROOT))) {
      return "";
    }
    JsonValue command = input.any("command", "cmd");
    StringBuilder line = new StringBuilder(command.scalar());
    for (JsonValue word : command.children()) {
      line.append(DisplayText.shellWord(word.scalar())).append(' ');
    }
    line.append(String.join("\n", input.any("commands").words()));
    String folder = input.any("workdir", "working_directory", "dir_path").scalar();
    return folder.isEmpty() || line.isEmpty()
        ? line.toString()
        : "cd " + DisplayText.shellWord(folder) + "\n" + line;
  }
}
