package dev.cairn.files;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.store.Damage;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Text;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;

/** Says what went wrong with a file, in words that name the remedy. */
public final class FileFaults {
  public static final Message CONFLICT =
      Message.of("It has Git conflict markers. Resolve the conflict.");

  public static final Message EMPTY = Message.of("It is empty. Restore it, or delete it.");
  public static final Message CODE_FENCE =
      Message.of("It has a Markdown code fence. Remove the line.");

  private FileFaults() {}

  public static Message tooLarge(int maxBytes) {
    return Message.of("It is larger than {0} MB. Shorten it.", maxBytes >> 20);
  }

  /** {@code file} is the path as a person should see it. */
  public static Damage unreadable(Object file, IOException cause) {
    return new Damage(
        file.toString(),
        0,
        cause instanceof RefusedFileException refused
            ? refused.damage().cause()
            : Message.of(
                "It cannot be read: {0}. Check the disk and the permissions.", reason(cause)));
  }

  public static CairnException notRead(Damage damage) {
    return new CairnException(
        CairnException.Code.DAMAGED,
        Message.of("Cannot read {0}. {1}", damage.place(), damage.cause()));
  }

  /** The refusal to write over something that cannot be read. */
  public static CairnException notOverwritten(Damage damage) {
    return new CairnException(
        CairnException.Code.DAMAGED,
        Message.of("Repair {0} first; it was left as it is. {1}", damage.place(), damage.cause()));
  }

  /** The refusal to write a record that the next reader would have to skip. */
  public static CairnException notSaved(String id, Message why) {
    return CairnException.refused(Message.of("{0} was not saved. {1}", Text.excerpt(id, 80), why));
  }

  public static CairnException notWritten(Path target, IOException cause) {
    if (cause instanceof RefusedFileException refused) {
      return notOverwritten(refused.damage());
    } else if (cause instanceof LockTimeoutException timeout) {
      return new CairnException(CairnException.Code.BUSY, timeout.explanation, cause);
    }
    return new CairnException(
        CairnException.Code.STORAGE,
        Message.of(
            "Cannot write {0}: {1}. Check the folder's permissions and free space.",
            Text.oneLine(target.toString()), reason(cause)),
        cause);
  }

  private static Message reason(IOException cause) {
    if (cause instanceof AccessDeniedException) {
      return Message.of("permission denied");
    } else if (cause instanceof NotDirectoryException
        || cause instanceof FileAlreadyExistsException) {
      return Message.of("a file stands where a folder belongs");
    }
    String reason = cause instanceof FileSystemException fault ? fault.getReason() : null;
    return Message.verbatim(
        Text.oneLine(reason != null ? reason : String.valueOf(cause.getMessage())));
  }
}
