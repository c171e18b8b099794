package dev.cairn.domain.store.internal;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.store.Damage;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Text;
import java.time.Duration;

/** Faults that either store can meet, so that both say them in the same words. */
public final class StoreFaults {
  public static final Message LINK =
      Message.of("It is a symbolic link. Put what it points to in its place.");
  public static final Message NOT_A_FILE = Message.of("It is not a plain file. Move it away.");
  public static final Message UNKNOWN_ENCODING =
      Message.of("It is not UTF-8, UTF-16 or GBK text. Save it as UTF-8.");

  private StoreFaults() {}

  public static Message tooLarge(int maxBytes) {
    return Message.of("It is larger than {0} MB. Shorten it.", maxBytes >> 20);
  }

  public static CairnException busy(String lockFile, Duration waited, Exception cause) {
    return new CairnException(
        CairnException.Code.BUSY,
        Message.of(
            "Waited {0} seconds for another Cairn to release {1}. Let it finish, and try again.",
            waited.toSeconds(), Text.oneLine(lockFile)),
        cause);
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
}
