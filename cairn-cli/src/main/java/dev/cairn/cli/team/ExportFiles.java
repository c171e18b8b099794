package dev.cairn.cli.team;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.export.Export;
import dev.cairn.domain.text.Message;
import dev.cairn.files.AtomicFiles;
import dev.cairn.files.TextFile;
import dev.cairn.hosts.edit.MarkdownBlock;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Brings files in line with an export. All is worked out before the first is written, and a file
 * that no export wrote is never replaced.
 */
final class ExportFiles {
  private static final int MAX_BYTES = 64 << 20;

  private final Map<Path, TextFile> changed = new TreeMap<>();
  private final List<Path> outdated = new ArrayList<>();

  /** The rest of the file stays as it is. */
  void section(Path file, String text) throws IOException {
    TextFile old = TextFile.read(file, MAX_BYTES).orElse(TextFile.EMPTY);
    try {
      put(file, old, new MarkdownBlock("", text, "memory").add(old.text(), Map.of()));
    } catch (CairnException e) {
      throw new CairnException(e.code(), Message.of("{0}: {1}", file.toString(), e.explanation()));
    }
  }

  void whole(Path file, String text) throws IOException {
    TextFile old = TextFile.read(file, MAX_BYTES).orElse(TextFile.EMPTY);
    if (!old.text().isEmpty() && !isExported(old)) {
      throw CairnException.refused(
          Message.of(
              "{0} was not written by an export. Move it, or name another place with --out.",
              file.toString()));
    }
    put(file, old, text);
  }

  /** The documents of entries that no longer bind are deleted. */
  void folder(Path folder, Map<String, String> documents) throws IOException {
    for (Map.Entry<String, String> document : documents.entrySet()) {
      whole(folder.resolve(document.getKey()), document.getValue());
    }
    File[] others =
        folder
            .toFile()
            .listFiles(it -> it.getName().endsWith(".md") && !documents.containsKey(it.getName()));
    for (File other : others == null ? new File[0] : others) {
      if (Files.isRegularFile(other.toPath(), LinkOption.NOFOLLOW_LINKS)
          && isExported(TextFile.read(other.toPath(), MAX_BYTES).orElse(TextFile.EMPTY))) {
        outdated.add(other.toPath());
      }
    }
  }

  /** Gives the number of files that were written or deleted. */
  int save() throws IOException {
    for (Map.Entry<Path, TextFile> file : changed.entrySet()) {
      AtomicFiles.write(file.getKey(), file.getValue().bytes());
    }
    for (Path file : outdated) {
      Files.delete(file);
    }
    return changed.size() + outdated.size();
  }

  private void put(Path file, TextFile old, String text) {
    if (!text.equals(old.text())) {
      changed.put(file, old.with(text));
    }
  }

  private static boolean isExported(TextFile file) {
    return file.text().lines().limit(1).anyMatch(line -> line.contains(Export.NOTICE));
  }
}
