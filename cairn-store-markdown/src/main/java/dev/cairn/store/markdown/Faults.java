package dev.cairn.store.markdown;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.store.Damage;
import dev.cairn.domain.text.Message;
import dev.cairn.files.LockTimeoutException;
import dev.cairn.files.RefusedFileException;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;

/** Says what went wrong with a file, in words that name the remedy. */
final class Faults {
  static final Message CONFLICT = Message.of("It has conflict markers. Resolve the conflict.");

  private Faults() {}

  static Damage unreadable(Path file, IOException e) {
    return new Damage(file.toString(), 0, cause(e));
  }

  static Optional<Damage> conflictIn(Path file, Outline outline) {
    OptionalInt index = outline.conflict();
    return index.isPresent()
        ? Optional.of(new Damage(file.toString(), index.getAsInt() + 1, CONFLICT))
        : Optional.empty();
  }

  static CairnException full(Path file) {
    return CairnException.refused(
        Message.of(
            "{0} would be over {1} MB. Move the older part elsewhere.",
            file.toString(), SavedText.MAX_BYTES >> 20));
  }

  /** The refusal to write over something that cannot be read. */
  static CairnException notOverwritten(Damage damage) {
    return new CairnException(
        CairnException.Code.DAMAGED,
        Message.of("Nothing was written over {0}: {1}", place(damage), damage.cause()));
  }

  static CairnException notRead(Damage damage) {
    return new CairnException(
        CairnException.Code.DAMAGED,
        Message.of("Cannot read {0}: {1}", place(damage), damage.cause()));
  }

  static CairnException notWritten(Path file, IOException e) {
    if (e instanceof LockTimeoutException timeout) {
      return new CairnException(
          CairnException.Code.BUSY,
          Message.of(
              "Waited {0} s for another writer to release {1}. Try again.",
              timeout.waited().toSeconds(), timeout.file()),
          e);
    } else if (e instanceof RefusedFileException refused) {
      return notOverwritten(unreadable(refused.file(), e));
    }
    return new CairnException(
        CairnException.Code.STORAGE, Message.of("Cannot write {0}: {1}", file, cause(e)), e);
  }

  private static String place(Damage damage) {
    return damage.line() > 0 ? damage.file() + ":" + damage.line() : damage.file();
  }

  private static Message cause(IOException e) {
    if (e instanceof RefusedFileException refused) {
      return switch (refused.reason()) {
        case LINK -> Message.of("It is a symbolic link. Put the file itself there.");
        case NOT_A_FILE -> Message.of("It is not a plain file. Move it away.");
        case TOO_LARGE ->
            Message.of(
                "It is over {0} MB. Move the older part elsewhere.", SavedText.MAX_BYTES >> 20);
        case UNKNOWN_ENCODING ->
            Message.of("It is not UTF-8, UTF-16 or GBK text. Save it as UTF-8.");
      };
    }
    String reason = e instanceof FileSystemException fault ? fault.getReason() : e.getMessage();
    return reason == null
        ? Message.of("Access was refused. Check its permissions, and its folder's.")
        : Message.of("{0}. Check the disk and the permissions.", reason);
  }
}
