package dev.cairn.hosts.hook;

import dev.cairn.domain.hook.FileEdit;
import dev.cairn.files.TextFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a tool call does to one file, from which both versions of the whole file are worked out. */
final class FileRewrite {
  private static final int MAX_BYTES = 4 << 20;

  /** Empty old text means that the new text is added at the end. */
  private record Replacement(String old, String added, boolean everywhere) {}

  private final String path;
  private final List<Replacement> replacements = new ArrayList<>();
  private Optional<String> content = Optional.empty();

  FileRewrite(String path) {
    this.path = path;
  }

  String path() {
    return path;
  }

  void overwrite(String text) {
    content = Optional.of(withLineFeeds(text));
  }

  void replace(String old, String added, boolean everywhere) {
    replacements.add(new Replacement(withLineFeeds(old), withLineFeeds(added), everywhere));
  }

  /** The edit while the file is still as it was. */
  FileEdit proposed(Path base) {
    Path file = base.resolve(path).normalize();
    String before = read(file);
    Optional<String> after = content.isPresent() ? content : apply(before, false);
    return after.isPresent()
        ? new FileEdit(file.toString(), Optional.of(before), after.get())
        : fragments(file);
  }

  /**
   * The edit once it is on disk; {@code original} is the host's copy of the file, if it kept one.
   */
  FileEdit made(Path base, Optional<String> original) {
    Path file = base.resolve(path).normalize();
    String after = content.isPresent() ? content.get() : read(file);
    if (content.isPresent() || replacements.isEmpty()) {
      return new FileEdit(file.toString(), original, after);
    }
    Optional<String> before = apply(after, true);
    return before.isPresent() ? new FileEdit(file.toString(), before, after) : fragments(file);
  }

  /** Makes the replacements, or takes them back. Empty if there are none, or one does not fit. */
  private Optional<String> apply(String start, boolean backwards) {
    String text = start;
    for (int i = 0; i < replacements.size(); i++) {
      Replacement step = replacements.get(backwards ? replacements.size() - 1 - i : i);
      String from = backwards ? step.added() : step.old();
      String to = backwards ? step.old() : step.added();
      // A patch ends its last line even where the file does not.
      text = text.contains(from) ? text : text + "\n";
      int at = from.isEmpty() ? text.length() : text.indexOf(from);
      if (at < 0) {
        return Optional.empty();
      }
      text =
          step.everywhere() && !from.isEmpty()
              ? text.replace(from, to)
              : text.substring(0, at) + to + text.substring(at + from.length());
    }
    return replacements.isEmpty() ? Optional.empty() : Optional.of(text);
  }

  /**
   * Hosts match more loosely than this does. The pieces alone still show the file and its new
   * lines.
   */
  private FileEdit fragments(Path file) {
    StringBuilder before = new StringBuilder();
    StringBuilder after = new StringBuilder("\n");
    for (Replacement step : replacements) {
      before.append(step.old()).append('\n');
      after.append(step.added()).append('\n');
    }
    return new FileEdit(file.toString(), Optional.of(before.toString()), after.toString());
  }

  /** A file that is missing, huge or not text reads as empty. */
  private static String read(Path file) {
    try {
      return TextFile.read(file.toRealPath(), MAX_BYTES).orElse(TextFile.EMPTY).text();
    } catch (IOException e) {
      return "";
    }
  }

  private static String withLineFeeds(String text) {
    return text.replace("\r\n", "\n");
  }
}
