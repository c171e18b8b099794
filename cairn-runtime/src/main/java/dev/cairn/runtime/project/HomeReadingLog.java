package dev.cairn.runtime.project;

import dev.cairn.domain.learning.internal.ReadingLog;
import dev.cairn.files.AtomicFiles;
import dev.cairn.files.FileFaults;
import dev.cairn.files.TextFile;
import dev.cairn.files.WriteLock;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;

/** The ids of what has been read, one a line, in the project's home folder. */
public record HomeReadingLog(RegisteringHandoff handoff) implements ReadingLog {
  private static final String NAME = "read.txt";
  private static final int MAX_BYTES = 32 << 20;

  @Override
  public Set<String> read() {
    return folder().map(folder -> idsIn(folder.resolve(NAME))).orElse(Set.of());
  }

  @Override
  public void add(Set<String> ids) {
    Path folder = folder().orElseGet(handoff::registerFolder);
    Path file = folder.resolve(NAME);
    try {
      AtomicFiles.createFolders(folder);
      WriteLock lock = WriteLock.acquire(folder.resolve(".read.lock"), WriteLock.PATIENCE);
      try (lock) {
        Set<String> all = idsIn(file);
        if (all.addAll(ids)) {
          AtomicFiles.write(file, (String.join("\n", all) + "\n").getBytes(StandardCharsets.UTF_8));
        }
      }
    } catch (IOException e) {
      throw FileFaults.notWritten(file, e);
    }
  }

  private Optional<Path> folder() {
    return handoff.site().slug().map(handoff.index()::folderOf);
  }

  private static Set<String> idsIn(Path file) {
    try {
      String text = TextFile.read(file, MAX_BYTES).orElse(TextFile.EMPTY).text();
      return new LinkedHashSet<>(text.lines().map(String::strip).toList());
    } catch (IOException e) {
      throw FileFaults.notRead(FileFaults.unreadable(file, e));
    }
  }
}
