package dev.cairn.files;

import dev.cairn.domain.store.Damage;
import dev.cairn.domain.text.Message;

/** Text that cannot be understood. It is caught where the file is known. */
public final class MalformedText extends RuntimeException {
  private final transient Message explanation;
  private final int line;

  public MalformedText(Message explanation) {
    this(0, explanation);
  }

  /** {@code line} is counted from 1 within the text that was parsed; 0 means all of it. */
  public MalformedText(int line, Message explanation) {
    super(explanation.toString(), null, false, false);
    this.explanation = explanation;
    this.line = line;
  }

  public int line() {
    return line;
  }

  /** {@code file} is the path as a person should see it. */
  public Damage in(Object file) {
    return at(file, line);
  }

  public Damage at(Object file, int lineInFile) {
    return new Damage(file.toString(), lineInFile, explanation);
  }
}
