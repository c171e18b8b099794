package dev.cairn.store.markdown;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.store.Damage;
import dev.cairn.domain.store.internal.StoreFaults;
import dev.cairn.domain.text.Message;
import dev.cairn.files.LockTimeoutException;
import dev.cairn.files.RefusedFileException;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;

/** Says what went wrong with a file, in words that name the remedy. */
final class Faults {
  static final Message CONFLICT = Message.of("It has conflict markers. Resolve the conflict.");

  private Faults() {}

  static Damage unreadable(Path file, IOException e) {
    return new Damage(file.toString(), 0, cause(e));
  }

  static Optional<Damage> conflictIn(Path file, Outline outline) {
    OptionalInt index = outline.conflict();
    return index.isPresent()
        ? Optional.of(new Damage(file.toString(), index.getAsInt() + 1, CONFLICT))
        : Optional.empty();
  }

  static CairnException full(Path file) {
    return CairnException.refused(
        Message.of(
            "{0} would be over {1} MB. Move the older part elsewhere.",
            file.toString(), SavedText.MAX_BYTES >> 20));
  }

  static CairnException notWritten(Path file, IOException e) {
    if (e instanceof LockTimeoutException timeout) {
      return StoreFaults.busy(timeout.file().toString(), timeout.waited(), e);
    } else if (e instanceof RefusedFileException refused) {
      return StoreFaults.notOverwritten(unreadable(refused.file(), e));
    }
    return new CairnException(
        CairnException.Code.STORAGE, Message.of("Cannot write {0}: {1}", file, cause(e)), e);
  }

  private static Message cause(IOException e) {
    if (e instanceof RefusedFileException refused) {
      return switch (refused.reason()) {
        case LINK -> StoreFaults.LINK;
        case NOT_A_FILE -> StoreFaults.NOT_A_FILE;
        case TOO_LARGE ->
            Message.of(
                "It is over {0} MB. Move the older part elsewhere.", SavedText.MAX_BYTES >> 20);
        case UNKNOWN_ENCODING -> StoreFaults.UNKNOWN_ENCODING;
      };
    }
    String reason = e instanceof FileSystemException fault ? fault.getReason() : e.getMessage();
    return reason == null
        ? Message.of("Access was refused. Check its permissions, and its folder's.")
        : Message.of("{0}. Check the disk and the permissions.", reason);
  }
}
