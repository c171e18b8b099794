package dev.cairn.store.markdown;

import dev.cairn.domain.store.Damage;
import dev.cairn.domain.text.Message;
import java.nio.file.Path;

/** Text that cannot be understood. It is caught where the file and the line are known. */
final class Unreadable extends RuntimeException {
  private final transient Message explanation;
  private final int line;

  Unreadable(Message explanation) {
    this(explanation, 0);
  }

  /** {@code line} is counted from 1 within the text that was parsed; 0 means all of it. */
  Unreadable(Message explanation, int line) {
    super(explanation.toString(), null, false, false);
    this.explanation = explanation;
    this.line = line;
  }

  int line() {
    return line;
  }

  Damage in(Path file) {
    return at(file, line);
  }

  Damage at(Path file, int lineInFile) {
    return new Damage(file.toString(), lineInFile, explanation);
  }
}
