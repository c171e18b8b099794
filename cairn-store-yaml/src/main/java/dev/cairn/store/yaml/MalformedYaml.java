package dev.cairn.store.yaml;

import dev.cairn.domain.text.Message;

/** Text that is no YAML mapping, or that uses a part of YAML that a record may not. */
final class MalformedYaml extends RuntimeException {
  private final int line;
  private final transient Message explanation;

  MalformedYaml(int line, Message explanation) {
    super(explanation.toString());
    this.line = line;
    this.explanation = explanation;
  }

  /** Counted from 1, or 0 when the whole text is at fault. */
  int line() {
    return line;
  }

  Message explanation() {
    return explanation;
  }
}
