package dev.cairn.domain.check;

import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Spelled;
import dev.cairn.domain.text.Tree;
import dev.cairn.domain.text.internal.Text;

/** A changed file whose content was not checked. */
public record SkippedFile(String file, Cause cause) implements JsonForm {
  /** Why it was not. */
  public enum Cause implements Spelled {
    BINARY,
    TOO_LARGE,
    UNPARSABLE,
    UNREADABLE
  }

  public Message explanation() {
    String shown = Text.oneLine(file);
    return switch (cause) {
      case BINARY -> Message.of("Skipped {0}: it is binary.", shown);
      case TOO_LARGE -> Message.of("Skipped {0}: it is too large.", shown);
      case UNREADABLE -> Message.of("Skipped {0}: it cannot be read.", shown);
      case UNPARSABLE -> Message.of("Skipped the dependencies of {0}: it does not parse.", shown);
    };
  }

  @Override
  public Tree json() {
    return new Tree().put("file", file).put("reason", cause);
  }
}
