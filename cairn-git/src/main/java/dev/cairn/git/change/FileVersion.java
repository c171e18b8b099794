package dev.cairn.git.change;

import dev.cairn.domain.check.SkippedFile;
import dev.cairn.files.TextFile;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** A file on one side of a change. One that is too large is never read, and has no bytes. */
final class FileVersion {
  static final int MAX_BYTES = 1 << 20;
  static final FileVersion ABSENT = new FileVersion(new byte[0]);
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
    if (this == TOO_LARGE) {
      return Optional.of(SkippedFile.Cause.TOO_LARGE);
    }
    return TextFile.isBinary(bytes) ? Optional.of(SkippedFile.Cause.BINARY) : Optional.empty();
  }
}
