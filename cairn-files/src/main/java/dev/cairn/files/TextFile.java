package dev.cairn.files;

import dev.cairn.domain.text.Message;
import dev.cairn.files.RefusedFileException.Reason;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A file's text, and the way it was saved, so that a rewrite can keep to it.
 *
 * @param text without a byte order mark, and with every line ending as {@code \n}
 * @param lineEnding the ending of the file's first line
 */
public record TextFile(String text, Encoding encoding, String lineEnding) {
  /** How a file that does not exist yet is saved. */
  public static final TextFile EMPTY = new TextFile("", Encoding.UTF_8, "\n");

  private static final int SNIFFED_BY_GIT = 8000;

  /**
   * Reads a plain file of at most {@code maxBytes}; empty if there is none.
   *
   * @throws RefusedFileException if it is a link or no plain file, too large, or not text
   */
  public static Optional<TextFile> read(Path file, int maxBytes) throws IOException {
    try {
      return Optional.of(decode(file, SafePaths.readBytes(file, maxBytes)));
    } catch (NoSuchFileException e) {
      return Optional.empty();
    }
  }

  /** Decodes bytes that were read from {@code file}, or refuses that file. */
  public static TextFile decode(Path file, byte[] bytes) throws RefusedFileException {
    return decode(bytes)
        .orElseThrow(
            () ->
                new RefusedFileException(
                    file,
                    Reason.UNKNOWN_ENCODING,
                    Message.of(
                        "It is not UTF-8, UTF-16, GBK or Windows-1252 text. Save it as UTF-8.")));
  }

  /** Empty if the bytes are in none of the known encodings. */
  public static Optional<TextFile> decode(byte[] bytes) {
    return Encoding.of(bytes).map(encoding -> normalized(encoding.decode(bytes), encoding));
  }

  /** Any bytes as text that is only read, with the lines that Git counts in them. */
  public static String lenient(byte[] bytes) {
    return Encoding.announcedBy(bytes).decode(bytes).replace("\r\n", "\n");
  }

  /** As Git judges, but PowerShell saves redirected output as UTF-16, so that counts as text. */
  public static boolean isBinary(byte[] bytes) {
    for (int i = 0; i < Math.min(bytes.length, SNIFFED_BY_GIT); i++) {
      if (bytes[i] == 0) {
        Encoding announced = Encoding.announcedBy(bytes);
        return announced != Encoding.UTF_16LE && announced != Encoding.UTF_16BE;
      }
    }
    return false;
  }

  /** Other text, to be saved in the same way. */
  public TextFile with(String newText) {
    return new TextFile(newText, encoding, lineEnding);
  }

  /** The whole file, with its byte order mark and line endings. */
  public byte[] bytes() {
    return encoding.encode(lineEnding.equals("\n") ? text : text.replace("\n", lineEnding));
  }

  private static TextFile normalized(String text, Encoding encoding) {
    int carriageReturn = text.indexOf('\r');
    if (carriageReturn < 0) {
      return new TextFile(text, encoding, "\n");
    }
    int lineFeed = text.indexOf('\n');
    String ending = lineFeed < 0 ? "\r" : lineFeed == carriageReturn + 1 ? "\r\n" : "\n";
    return new TextFile(text.replace("\r\n", "\n").replace('\r', '\n'), encoding, ending);
  }
}
