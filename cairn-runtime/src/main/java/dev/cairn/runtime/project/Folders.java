package dev.cairn.runtime.project;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.text.Message;
import dev.cairn.files.AtomicFiles;
import dev.cairn.files.SafePaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** What the runtime does to whole folders. Nothing here follows a link out of one. */
public final class Folders {
  private Folders() {}

  /** The absolute path with links resolved, as far as it exists. */
  public static Path real(Path path) {
    Path absolute = path.toAbsolutePath();
    try {
      return absolute.toRealPath();
    } catch (IOException e) {
      Path parent = absolute.getParent();
      return parent == null ? absolute : real(parent).resolve(absolute.getFileName()).normalize();
    }
  }

  static void requireFolder(Path path) {
    if (!Files.isDirectory(path)) {
      throw CairnException.refused(
          Message.of("{0} is not a folder. Name the project's folder.", path.toString()));
    }
  }

  /** Copies the plain files below {@code source}. They are on disk when this returns. */
  static void copy(Path source, Path target) throws IOException {
    List<Path> contents;
    try (Stream<Path> paths = Files.walk(source)) {
      contents = paths.toList();
    }
    for (Path file : contents) {
      if (Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
        AtomicFiles.write(target.resolve(source.relativize(file)), Files.readAllBytes(file));
      }
    }
  }

  public static void delete(Path folder) {
    try {
      if (Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
        SafePaths.deleteTree(folder);
      }
    } catch (IOException e) {
      throw failure(folder, e);
    }
  }

  static CairnException failure(Path path, IOException cause) {
    return new CairnException(
        CairnException.Code.STORAGE,
        Message.of(
            "Cannot change {0} ({1}). Check its permissions and the free space.",
            path.toString(), String.valueOf(cause.getMessage())),
        cause);
  }
}
