package dev.cairn.hosts.hook;

import dev.cairn.files.JsonValue;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Reads the arguments of the hosts' tools that change files. */
public final class EditToolCall {
  private static final List<String> CHANGING =
      List.of("edit", "write", "replace", "patch", "create_file", "createfile", "delete");

  private EditToolCall() {}

  static String pathIn(JsonValue input) {
    return input.any("file_path", "filePath", "path", "notebook_path").scalar();
  }

  /** The files that a call changes, as it names them; none for another kind of tool. */
  public static List<String> paths(String tool, JsonValue input) {
    List<String> paths = new ArrayList<>();
    rewrites(tool, input).forEach(rewrite -> paths.add(rewrite.path()));
    return paths;
  }

  /** Some hosts send every tool call, so the name has to tell an edit from a read. */
  static List<FileRewrite> rewrites(String tool, JsonValue input) {
    if (!changesFiles(tool.toLowerCase(Locale.ROOT))
        || input.any("command").scalar().equals("view")) {
      return List.of();
    }
    String patch =
        input.scalar()
            + String.join("\n", input.any("command", "input", "patch", "patchText").words());
    if (PatchFormats.isEnvelope(patch)) {
      return PatchFormats.ofEnvelope(patch);
    }
    Map<String, FileRewrite> byPath = new LinkedHashMap<>();
    for (String file : input.any("files").words()) {
      byPath.put(file, new FileRewrite(file));
    }
    List<JsonValue> steps = input.any("edits", "replacements").children();
    for (JsonValue step : steps.isEmpty() ? List.of(input) : steps) {
      String path = pathIn(step).isEmpty() ? pathIn(input) : pathIn(step);
      add(step, byPath.computeIfAbsent(path, FileRewrite::new));
    }
    byPath.remove("");
    return List.copyOf(byPath.values());
  }

  private static void add(JsonValue step, FileRewrite rewrite) {
    JsonValue content = step.any("content", "contents", "file_text");
    JsonValue added =
        step.any("new_string", "newString", "new_str", "new_text", "newText", "new_source", "code");
    if (content.isPresent()) {
      rewrite.overwrite(content.scalar());
    } else if (added.isPresent()) {
      rewrite.replace(
          step.any("old_string", "oldString", "old_str", "old_text", "oldText").scalar(),
          added.scalar(),
          step.any("replace_all", "replaceAll", "allow_multiple").scalar().equals("true"));
    } else {
      PatchFormats.addBlocks(step.any("diff").scalar(), rewrite);
    }
  }

  private static boolean changesFiles(String tool) {
    for (String word : CHANGING) {
      if (tool.contains(word)) {
        return true;
      }
    }
    return tool.equals("create");
  }
}
