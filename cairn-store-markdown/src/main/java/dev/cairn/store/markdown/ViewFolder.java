package dev.cairn.store.markdown;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cairn.domain.memory.internal.Domains;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.project.internal.Slugs;
import dev.cairn.files.AtomicFiles;
import dev.cairn.files.SafePaths;
import dev.cairn.files.TextFile;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The views, as Markdown files. They are derived, so one that cannot be written is just missing.
 */
final class ViewFolder {
  private static final String DOMAINS = "domains/";

  private final Path folder;

  ViewFolder(Path projectFolder) {
    folder = projectFolder.resolve("views");
  }

  Optional<String> read(String name) {
    try {
      return TextFile.read(fileOf(name), SavedText.MAX_BYTES).map(TextFile::text);
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  void replaceAll(Map<String, String> views) {
    Set<Path> current = new HashSet<>();
    try {
      for (Map.Entry<String, String> view : views.entrySet()) {
        Path file = fileOf(view.getKey());
        current.add(file);
        if (!read(view.getKey()).equals(Optional.of(view.getValue()))) {
          AtomicFiles.writeUnsynced(file, view.getValue().getBytes(UTF_8));
        }
      }
      removeAllBut(current, folder);
      removeAllBut(current, folder.resolve(DOMAINS));
    } catch (IOException | DirectoryIteratorException e) {
      // The memory itself is safe, and the next refresh tries again.
    }
  }

  private static void removeAllBut(Set<Path> kept, Path folder) throws IOException {
    if (Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)) {
      AtomicFiles.removeLeftovers(folder);
      try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "*.md")) {
        for (Path file : files) {
          if (!kept.contains(file)) {
            Files.deleteIfExists(file);
          }
        }
      }
    }
  }

  /** Under {@code LC_ALL=C} a URI is the JVM's only route to a file whose name is not ASCII. */
  private Path fileOf(String name) throws IOException {
    String prefix = name.startsWith(DOMAINS) ? DOMAINS : "";
    String stem = name.substring(prefix.length());
    String safe =
        Domains.isWellFormed(stem) && Slugs.isSafe(stem)
            ? stem
            : "_" + Long.toHexString(Ids.hash(stem));
    SafePaths.refuseLink(folder);
    String parent = SafePaths.inside(folder, prefix).toUri().toASCIIString();
    return Path.of(
        URI.create(
            parent + (parent.endsWith("/") ? "" : "/") + URLEncoder.encode(safe, UTF_8) + ".md"));
  }
}
