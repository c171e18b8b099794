package dev.cairn.store.yaml;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.store.internal.StoreFaults;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Text;
import dev.cairn.files.LockTimeoutException;
import dev.cairn.files.RefusedFileException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;

/** Says what the file system refused, and what a person can do about it. */
final class Faults {
  private Faults() {}

  static CairnException notWritten(Path target, IOException cause) {
    if (cause instanceof RefusedFileException refused) {
      return unusable(refused);
    } else if (cause instanceof LockTimeoutException timeout) {
      return StoreFaults.busy(timeout.file().toString(), timeout.waited(), cause);
    }
    return new CairnException(
        CairnException.Code.STORAGE,
        Message.of(
            "Cannot write {0}: {1}. Check the folder's permissions and free space.",
            shown(target), reason(cause)),
        cause);
  }

  static CairnException unusable(RefusedFileException cause) {
    return new CairnException(
        CairnException.Code.DAMAGED,
        Message.of("Cannot use {0}. {1}", shown(cause.file()), whyUnreadable(cause)),
        cause);
  }

  static CairnException gone(Path store) {
    return new CairnException(
        CairnException.Code.NO_PROJECT,
        Message.of("Nothing was written: {0} has been moved or deleted. Try again.", shown(store)));
  }

  static Message whyUnreadable(IOException cause) {
    if (!(cause instanceof RefusedFileException refused)) {
      return Message.of("It cannot be read: {0}.", reason(cause));
    }
    return switch (refused.reason()) {
      case LINK -> StoreFaults.LINK;
      case NOT_A_FILE -> StoreFaults.NOT_A_FILE;
      case TOO_LARGE -> tooLarge();
      case UNKNOWN_ENCODING -> StoreFaults.UNKNOWN_ENCODING;
    };
  }

  static Message tooLarge() {
    return StoreFaults.tooLarge(RecordFolder.MAX_BYTES);
  }

  private static Message reason(IOException cause) {
    if (cause instanceof AccessDeniedException) {
      return Message.of("permission denied");
    } else if (cause instanceof NotDirectoryException
        || cause instanceof FileAlreadyExistsException) {
      return Message.of("a file stands where a folder belongs");
    }
    String reason = cause instanceof FileSystemException fault ? fault.getReason() : null;
    return Message.verbatim(
        Text.oneLine(reason != null ? reason : String.valueOf(cause.getMessage())));
  }

  private static String shown(Path path) {
    return Text.oneLine(path.toString());
  }
}
