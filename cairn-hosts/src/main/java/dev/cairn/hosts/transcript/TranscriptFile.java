package dev.cairn.hosts.transcript;

import dev.cairn.files.JsonValue;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.util.function.Consumer;
import java.util.zip.CRC32;

/** A file of JSON lines that its host is still writing, read a stretch at a time. */
final class TranscriptFile implements AutoCloseable {
  private static final int SAMPLE = 256;

  private final RandomAccessFile file;
  private final long size;

  TranscriptFile(String location) throws IOException {
    // Opening a pipe would wait for ever.
    if (!new File(location).isFile()) {
      throw new FileNotFoundException(location);
    }
    file = new RandomAccessFile(location, "r");
    size = file.length();
  }

  long size() {
    return size;
  }

  /** A place, with a check of the file's start and of the bytes before the place. */
  String markAt(long offset) throws IOException {
    CRC32 check = new CRC32();
    check.update(bytes(0, Math.min(offset, SAMPLE)));
    check.update(bytes(Math.max(0, offset - SAMPLE), offset));
    return offset + ":" + check.getValue();
  }

  /** The place of a mark; 0 if the file has been cut or rewritten since. */
  long placeOf(String mark) throws IOException {
    try {
      long offset = Long.parseLong(mark.substring(0, Math.max(0, mark.indexOf(':'))));
      return offset >= 0 && offset <= size && markAt(offset).equals(mark) ? offset : 0;
    } catch (NumberFormatException none) {
      return 0;
    }
  }

  /**
   * Hands over the records in at most {@code length} bytes, and gives the place after the last. A
   * line that is cut at its start does not parse, and one that is cut at its end is left for later.
   *
   * @param deadline the {@link System#nanoTime} after which no further line is begun
   */
  long readLines(long from, int length, long deadline, Consumer<JsonValue> records)
      throws IOException {
    byte[] bytes = bytes(from, Math.min(size, from + length));
    int start = 0;
    while (start < bytes.length && (start == 0 || System.nanoTime() - deadline < 0)) {
      int end = start;
      while (end < bytes.length && bytes[end] != '\n') {
        end++;
      }
      JsonValue record = Records.parse(bytes, start, end);
      if (record.isPresent()) {
        records.accept(record);
      } else if (end == bytes.length) {
        break;
      }
      start = Math.min(end + 1, bytes.length);
    }
    return from + start;
  }

  /** The whole file as one record. */
  JsonValue document() throws IOException {
    byte[] bytes = bytes(0, size);
    return Records.parse(bytes, 0, bytes.length);
  }

  @Override
  public void close() throws IOException {
    file.close();
  }

  private byte[] bytes(long from, long to) throws IOException {
    byte[] bytes = new byte[Math.toIntExact(to - from)];
    file.seek(from);
    file.readFully(bytes);
    return bytes;
  }
}
