package dev.cairn.domain;

import dev.cairn.domain.text.Message;
import org.jspecify.annotations.Nullable;

/** A failure that a person can act on: the message names the cause and the remedy. */
public final class CairnException extends RuntimeException {

  /** What kind of failure it is. Front-ends map this to an exit code or an error code. */
  public enum Code {
    /** The input was refused, and nothing was written. */
    INVALID_INPUT,
    /** No record or project has the given id. */
    NOT_FOUND,
    /** The folder belongs to no project. */
    NO_PROJECT,
    /** A file cannot be understood, so it is left as it is. */
    DAMAGED,
    /** The store was written by a newer Cairn. */
    NEWER_FORMAT,
    /** Another writer held the lock for too long. */
    BUSY,
    /** The file system refused a read or a write. */
    STORAGE,
    /** Git cannot give what was asked for. */
    GIT
  }

  private final Code code;
  private final transient Message explanation;

  public CairnException(Code code, Message explanation) {
    this(code, explanation, null);
  }

  public CairnException(Code code, Message explanation, @Nullable Throwable cause) {
    super(explanation.toString(), cause);
    this.code = code;
    this.explanation = explanation;
  }

  public static CairnException refused(Message explanation) {
    return new CairnException(Code.INVALID_INPUT, explanation);
  }

  /** What a front-end says when the heap is used up. */
  public static Message outOfMemory() {
    return Message.of(
        "Out of memory. Look for oversized files in the store, or allow more, as with CAIRN_JAVA_OPTS=-Xmx1g.");
  }

  public Code code() {
    return code;
  }

  public Message explanation() {
    return explanation;
  }
}
