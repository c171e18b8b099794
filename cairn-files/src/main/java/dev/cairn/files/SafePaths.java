package dev.cairn.files;

import dev.cairn.domain.text.Message;
import dev.cairn.files.RefusedFileException.Reason;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;

/** Keeps reads, writes and deletions inside a folder whose content is not trusted. */
public final class SafePaths {
  private SafePaths() {}

  /**
   * The path {@code relative} below {@code root}. It need not exist.
   *
   * @throws RefusedFileException if any step below the root is a symbolic link
   * @throws IllegalArgumentException if {@code relative} is absolute or climbs with {@code ..}
   */
  public static Path inside(Path root, String relative) throws RefusedFileException {
    Path steps = root.getFileSystem().getPath(relative);
    if (steps.getRoot() != null) {
      throw new IllegalArgumentException(relative + " is not below " + root);
    }
    Path path = root;
    for (Path step : steps) {
      if (step.toString().equals("..")) {
        throw new IllegalArgumentException(relative + " leads out of " + root);
      }
      path = path.resolve(step);
      refuseLink(path);
    }
    return path;
  }

  /** Fails if {@code path} itself is a symbolic link. */
  public static void refuseLink(Path path) throws RefusedFileException {
    if (Files.isSymbolicLink(path)) {
      throw new RefusedFileException(
          path,
          Reason.LINK,
          Message.of("It is a symbolic link. Put what it points to in its place."));
    }
  }

  /**
   * The size of a plain file. Anything else is refused: opening a pipe would wait for ever.
   *
   * @throws java.nio.file.NoSuchFileException if there is nothing at that path
   */
  public static long requireRegularFile(Path file) throws IOException {
    BasicFileAttributes attributes =
        Files.readAttributes(file, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
    if (!attributes.isRegularFile()) {
      refuseLink(file);
      throw new RefusedFileException(
          file, Reason.NOT_A_FILE, Message.of("It is not a plain file. Move it away."));
    }
    return attributes.size();
  }

  /** All the bytes of a plain file that has at most {@code maxBytes}. */
  public static byte[] readBytes(Path file, int maxBytes) throws IOException {
    if (requireRegularFile(file) <= maxBytes) {
      try (InputStream in = Files.newInputStream(file, LinkOption.NOFOLLOW_LINKS)) {
        byte[] bytes = in.readNBytes(maxBytes);
        if (in.read() < 0) {
          return bytes;
        }
      }
    }
    throw new RefusedFileException(file, Reason.TOO_LARGE, FileFaults.tooLarge(maxBytes));
  }

  /** Deletes what is at {@code path}. A link, or a Windows junction, goes; its target stays. */
  public static void deleteTree(Path path) throws IOException {
    if (Files.notExists(path, LinkOption.NOFOLLOW_LINKS)) {
      return;
    }
    BasicFileAttributes kind =
        Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
    if (kind.isDirectory() && !kind.isOther()) {
      try (DirectoryStream<Path> children = Files.newDirectoryStream(path)) {
        for (Path child : children) {
          deleteTree(child);
        }
      }
    }
    Files.deleteIfExists(path);
  }
}
