package dev.cairn.git.change;

import dev.cairn.domain.check.SkippedFile;
import dev.cairn.files.TextFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Optional;

/** A file on one side of a change. One that is too large or unreadable has no bytes. */
final class FileVersion {
  static final int MAX_BYTES = 1 << 20;
  static final FileVersion ABSENT = new FileVersion(new byte[0]);
  static final FileVersion UNREADABLE = new FileVersion(new byte[0]);
  static final FileVersion TOO_LARGE = new FileVersion(new byte[0]);

  private final byte[] bytes;

  private FileVersion(byte[] bytes) {
    this.bytes = bytes;
  }

  static FileVersion of(byte[] bytes) {
    return bytes.length > MAX_BYTES ? TOO_LARGE : new FileVersion(bytes);
  }

  static FileVersion of(String text) {
    return of(text.getBytes(StandardCharsets.UTF_8));
  }

  /** A link is read as Git reads it, and never followed. */
  static FileVersion onDisk(Path file) {
    try {
      BasicFileAttributes kind =
          Files.readAttributes(file, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
      if (kind.isSymbolicLink()) {
        return of(Files.readSymbolicLink(file).toString());
      }
      if (!kind.isRegularFile()) {
        return kind.isDirectory() ? UNREADABLE : ABSENT;
      }
      return kind.size() > MAX_BYTES ? TOO_LARGE : of(Files.readAllBytes(file));
    } catch (IOException e) {
      return UNREADABLE;
    }
  }

  byte[] bytes() {
    return bytes;
  }

  String text() {
    return TextFile.lenient(bytes);
  }

  boolean exists() {
    return this != ABSENT;
  }

  Optional<SkippedFile.Cause> obstacle() {
    if (this == UNREADABLE) {
      return Optional.of(SkippedFile.Cause.UNREADABLE);
    }
    if (this == TOO_LARGE) {
      return Optional.of(SkippedFile.Cause.TOO_LARGE);
    }
    return TextFile.isBinary(bytes) ? Optional.of(SkippedFile.Cause.BINARY) : Optional.empty();
  }
}
