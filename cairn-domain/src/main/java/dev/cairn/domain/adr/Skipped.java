package dev.cairn.domain.adr;

import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Spelled;
import dev.cairn.domain.text.Tree;

/** A file in a folder of decision records that gave no entry. */
public record Skipped(String file, Cause cause) implements JsonForm {

  /** Why it gave none. */
  public enum Cause implements Spelled {
    NOT_MARKDOWN,
    TEMPLATE,
    INDEX,
    NO_DECISION,
    LINK,
    TOO_LARGE,
    NOT_TEXT,
    UNREADABLE
  }

  public Message explanation() {
    return switch (cause) {
      case NOT_MARKDOWN -> Message.of("not Markdown, reStructuredText or AsciiDoc");
      case TEMPLATE -> Message.of("a template");
      case INDEX -> Message.of("an index, not a record");
      case NO_DECISION -> Message.of("states no decision; give it a \"Decision\" section");
      case LINK -> Message.of("a symbolic link, which is not followed");
      case TOO_LARGE -> Message.of("larger than 1 MB");
      case NOT_TEXT -> Message.of("not UTF-8, UTF-16, GBK or Windows-1252 text; save it as UTF-8");
      case UNREADABLE -> Message.of("cannot be read; check its permissions");
    };
  }

  @Override
  public Tree json() {
    return new Tree().put("file", file).put("cause", cause).put("reason", explanation());
  }
}
