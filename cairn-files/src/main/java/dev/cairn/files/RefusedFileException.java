package dev.cairn.files;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;

/** A file that is there, but that Cairn will not read or write. */
public final class RefusedFileException extends IOException {
  /** What is wrong with the file. */
  public enum Reason {
    /** It is a symbolic link, which could lead out of the store. */
    LINK,
    /** It is a folder, a pipe or a device where a file belongs. */
    NOT_A_FILE,
    /** It is larger than the reader's limit. */
    TOO_LARGE,
    /** Its bytes are not UTF-8, UTF-16 or GBK text. */
    UNKNOWN_ENCODING
  }

  private final transient Path file;
  private final Reason reason;

  RefusedFileException(Path file, Reason reason) {
    super(file + ": " + reason.name().toLowerCase(Locale.ROOT).replace('_', ' '));
    this.file = file;
    this.reason = reason;
  }

  public Path file() {
    return file;
  }

  public Reason reason() {
    return reason;
  }
}
