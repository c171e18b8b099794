package dev.cairn.files;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The Markdown files under {@code views}. They are derived, and reads refresh them too, so one that
 * cannot be read or written, as in a read-only checkout, is simply missing or stale.
 */
public record ViewFiles(Path root) {
  private static final int MAX_BYTES = 32 << 20;
  private static final String EXTENSION = ".md";
  private static final String DOMAINS = "domains/";
  private static final List<String> FIXED_NAMES = List.of("output", "stage");

  public Optional<String> read(String name) {
    try {
      return TextFile.read(fileOf(name), MAX_BYTES).map(TextFile::text);
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  public void replaceAll(Map<String, String> views) {
    try {
      removeAllBut(views.keySet());
      for (Map.Entry<String, String> view : views.entrySet()) {
        if (!read(view.getKey()).equals(Optional.of(view.getValue()))) {
          Path file = fileOf(view.getKey());
          AtomicFiles.writeUnsynced(file, view.getValue().getBytes(StandardCharsets.UTF_8));
        }
      }
      AtomicFiles.removeLeftovers(folder(""));
      AtomicFiles.removeLeftovers(folder(DOMAINS));
    } catch (IOException | DirectoryIteratorException e) {
      // The memory itself is safe, and the next refresh tries again.
    }
  }

  private void removeAllBut(Set<String> names) throws IOException {
    Set<Path> obsolete = new HashSet<>();
    for (String name : FIXED_NAMES) {
      obsolete.add(fileOf(name));
    }
    if (Files.isDirectory(folder(DOMAINS))) {
      try (DirectoryStream<Path> files = Files.newDirectoryStream(folder(DOMAINS), "*.md")) {
        files.forEach(obsolete::add);
      }
    }
    for (String name : names) {
      obsolete.remove(fileOf(name));
    }
    for (Path file : obsolete) {
      Files.deleteIfExists(file);
    }
  }

  private Path fileOf(String name) throws IOException {
    if (FIXED_NAMES.contains(name)) {
      return folder("").resolve(name + EXTENSION);
    }
    String prefix = name.startsWith(DOMAINS) ? DOMAINS : "";
    return FileKeys.resolve(
        folder(prefix), FileKeys.keyFor(name.substring(prefix.length()), EXTENSION));
  }

  private Path folder(String prefix) throws IOException {
    return SafePaths.inside(root, "views/" + prefix);
  }
}
