package dev.cairn.git.change;

import dev.cairn.domain.check.SkippedFile;
import dev.cairn.git.FileText;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** A file on one side of a change. One that is too large is never read, and has no bytes. */
final class Version {
  static final int MAX_BYTES = 1 << 20;
  static final Version ABSENT = new Version(new byte[0]);
  static final Version TOO_LARGE = new Version(new byte[0]);

  private final byte[] bytes;

  private Version(byte[] bytes) {
    this.bytes = bytes;
  }

  static Version of(byte[] bytes) {
    return bytes.length > MAX_BYTES ? TOO_LARGE : new Version(bytes);
  }

  static Version of(String text) {
    return of(text.getBytes(StandardCharsets.UTF_8));
  }

  byte[] bytes() {
    return bytes;
  }

  String text() {
    return FileText.decode(bytes);
  }

  boolean exists() {
    return this != ABSENT;
  }

  Optional<SkippedFile.Cause> obstacle() {
    if (this == TOO_LARGE) {
      return Optional.of(SkippedFile.Cause.TOO_LARGE);
    }
    return FileText.isBinary(bytes) ? Optional.of(SkippedFile.Cause.BINARY) : Optional.empty();
  }
}
