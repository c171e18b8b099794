package dev.cairn.hosts.transcript;

import dev.cairn.domain.trail.Step;
import dev.cairn.domain.trail.Todo;
import dev.cairn.files.JsonValue;
import dev.cairn.hosts.hook.EditToolCall;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** What the hosts' tool calls and messages have in common. */
final class ToolCalls {
  private static final List<String> SHELLS =
      List.of("bash", "exec_command", "powershell", "run_shell_command", "shell", "shell_command");

  private static final List<String> LISTS =
      List.of("todo_write", "todowrite", "update_plan", "update_todo", "write_todos");

  private static final List<String> EXIT_CODES =
      List.of("exit code: ", "exit code ", "exited with code ", "\"exit_code\":");

  private ToolCalls() {}

  /** Adds a command, an edit or a to-do list. Other tools tell a trail nothing. */
  static void read(String call, String name, JsonValue input, List<Step> steps) {
    String tool = name.toLowerCase(Locale.ROOT);
    if (SHELLS.contains(tool)) {
      List<String> words = input.any("command", "cmd").words();
      boolean throughShell = words.size() == 3 && words.get(1).endsWith("c");
      steps.add(new Step.Command(call, throughShell ? words.get(2) : String.join(" ", words)));
    } else if (LISTS.contains(tool)) {
      todos(input, steps);
    } else if (!tool.startsWith("mcp")) {
      List<String> paths = EditToolCall.paths(name, input);
      if (!paths.isEmpty()) {
        steps.add(new Step.Edit(call, paths));
      }
    }
  }

  /** A message's content: a text, or blocks of which some hold text. */
  static String text(JsonValue content) {
    StringBuilder text = new StringBuilder(content.scalar());
    for (JsonValue block : content.children()) {
      String part = block.any("text").scalar();
      if (!part.isEmpty() && !isSet(block.any("thought"))) {
        text.append(text.isEmpty() ? "" : "\n").append(part);
      }
    }
    return text.toString();
  }

  static boolean isSet(JsonValue flag) {
    return flag.scalar().equals("true");
  }

  /** Whether a host's own words about a command give an exit code other than 0. */
  static boolean showsFailure(String status) {
    String lower = status.toLowerCase(Locale.ROOT);
    for (String label : EXIT_CODES) {
      int at = lower.lastIndexOf(label);
      if (at >= 0) {
        String code = lower.substring(at + label.length()).strip();
        return !code.isEmpty() && "-123456789".indexOf(code.charAt(0)) >= 0;
      }
    }
    return false;
  }

  /** What follows a label; empty if the text lacks it. */
  static String after(String label, String text) {
    int at = text.indexOf(label);
    return at < 0 ? "" : text.substring(at + label.length()).strip();
  }

  static Todo.State state(String status) {
    return switch (status.toLowerCase(Locale.ROOT)) {
      case "" -> Todo.State.UNCHANGED;
      case "in_progress", "in-progress" -> Todo.State.STARTED;
      case "completed", "done", "cancelled", "deleted" -> Todo.State.CLOSED;
      default -> Todo.State.WAITING;
    };
  }

  private static void todos(JsonValue input, List<Step> steps) {
    JsonValue given = input.any("todos", "plan");
    List<Todo> items = checklist(given.scalar());
    for (JsonValue item : given.children()) {
      items.add(
          new Todo(
              item.any("id").scalar(),
              item.any("content", "step", "description", "title").scalar(),
              state(item.any("status").scalar())));
    }
    if (isSet(input.any("merge"))) {
      items.forEach(item -> steps.add(new Step.TodoChange("", item)));
    } else if (given.isPresent()) {
      steps.add(new Step.Todos(items));
    }
  }

  private static List<Todo> checklist(String markdown) {
    List<Todo> items = new ArrayList<>();
    for (String line : markdown.split("\n", -1)) {
      String item = line.strip();
      if (item.startsWith("- [") && item.startsWith("] ", 4)) {
        Todo.State state = item.charAt(3) == ' ' ? Todo.State.WAITING : Todo.State.CLOSED;
        items.add(new Todo("", after("] ", item), state));
      }
    }
    return items;
  }
}
