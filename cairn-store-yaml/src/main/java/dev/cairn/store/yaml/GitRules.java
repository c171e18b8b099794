package dev.cairn.store.yaml;

import dev.cairn.domain.store.Config;
import dev.cairn.files.AtomicFiles;
import dev.cairn.files.FileFaults;
import dev.cairn.files.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Keeps the store's {@code .gitignore} and {@code .gitattributes} in step with its config. Lines
 * that people added stay.
 */
record GitRules(Path root) {
  static final String LOCK_FILE = ".lock";

  private static final String IGNORE = ".gitignore";
  private static final String VIEWS = "views/";

  /** Views are made again by the next write, so any merge of them will do. */
  private static final String MERGE_VIEWS = "views/** merge=union linguist-generated";

  boolean ignoreViews() {
    try {
      return read(IGNORE).text().lines().anyMatch(VIEWS::equals);
    } catch (IOException e) {
      return false;
    }
  }

  /** Without a config to go by, a store that has rules keeps its choice about the views. */
  void follow(Optional<Config> config) {
    boolean commit = config.filter(Config::commitViews).isPresent();
    boolean ignore = config.isPresent() ? !commit : !Files.exists(root.resolve(IGNORE));
    List<String> ignored = new ArrayList<>(List.of(LOCK_FILE, AtomicFiles.TEMP_PATTERN));
    if (ignore) {
      ignored.add(VIEWS);
    }
    edit(IGNORE, ignored, commit ? List.of(VIEWS) : List.of());
    if (commit) {
      edit(".gitattributes", List.of(MERGE_VIEWS), List.of());
    }
  }

  private void edit(String name, List<String> wanted, List<String> unwanted) {
    try {
      TextFile old = read(name);
      List<String> lines = new ArrayList<>(old.text().lines().toList());
      List<String> missing = new ArrayList<>(wanted);
      missing.removeAll(lines);
      lines.addAll(missing);
      if (lines.removeAll(unwanted) || !missing.isEmpty()) {
        AtomicFiles.write(root.resolve(name), old.with(String.join("\n", lines) + "\n").bytes());
      }
    } catch (IOException e) {
      throw FileFaults.notWritten(root.resolve(name), e);
    }
  }

  private TextFile read(String name) throws IOException {
    return TextFile.read(root.resolve(name), RecordFolder.MAX_BYTES).orElse(TextFile.EMPTY);
  }
}
