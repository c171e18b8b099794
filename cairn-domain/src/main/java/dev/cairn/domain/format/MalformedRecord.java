package dev.cairn.domain.format;

import dev.cairn.domain.text.Message;

/** A record that parses but cannot be understood. */
public final class MalformedRecord extends RuntimeException {

  private final String key;
  private final transient Message explanation;

  MalformedRecord(String key, Message explanation) {
    super(explanation.toString());
    this.key = key;
    this.explanation = explanation;
  }

  /** The dotted path of the key at fault, from which a store can tell the line. */
  public String key() {
    return key;
  }

  public Message explanation() {
    return explanation;
  }
}
