package dev.cairn.files;

import dev.cairn.domain.store.Damage;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Text;
import java.io.IOException;
import java.nio.file.Path;

/** A file that is there, but that Cairn will not read or write. */
public final class RefusedFileException extends IOException {
  /** What is wrong with the file. */
  public enum Reason {
    LINK,
    NOT_A_FILE,
    TOO_LARGE,
    UNKNOWN_ENCODING
  }

  private final Reason reason;
  private final transient Damage damage;

  RefusedFileException(Path file, Reason reason, Message why) {
    super(file + ": " + why);
    this.reason = reason;
    damage = new Damage(Text.oneLine(file.toString()), 0, why);
  }

  public Reason reason() {
    return reason;
  }

  public Damage damage() {
    return damage;
  }
}
