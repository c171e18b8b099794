package dev.cairn.domain.store;

import dev.cairn.domain.secret.internal.Secrets;
import dev.cairn.domain.text.Message;

/**
 * A file, or a line of one, that was skipped because it cannot be understood.
 *
 * @param file the path as a person should see it
 * @param line counted from 1, or 0 when the whole file is at fault
 */
public record Damage(String file, int line, Message cause) {

  /** The cause may quote the line. */
  public Damage {
    cause = Secrets.without(cause);
  }

  public Message describe() {
    return Message.of("Skipped {0}: {1}", place(), cause);
  }

  /** The file, and its line if there is one, as a compiler would print them. */
  public String place() {
    return line > 0 ? file + ":" + line : file;
  }
}
