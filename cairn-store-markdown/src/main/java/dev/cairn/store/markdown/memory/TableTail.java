package dev.cairn.store.markdown.memory;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cairn.files.Encoding;
import dev.cairn.store.markdown.text.Outline;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;

/**
 * Cuts a long {@code DECISIONS.md} down to all that adding a row depends on: the last table's
 * header, and its last row.
 */
final class TableTail {
  private static final byte[] OWN_ROW_END = "--> |\n".getBytes(UTF_8);

  private TableTail() {}

  /**
   * Empty unless the file is UTF-8, and ends with a table that has only rows as Cairn writes them.
   */
  static Optional<byte[]> of(byte[] file) {
    int rows = file.length;
    while (endsWithOwnRow(file, rows)) {
      rows = lineBefore(file, rows);
    }
    int rule = lineBefore(file, rows);
    int header = lineBefore(file, rule);
    if (rows == file.length
        || header == rule
        || file[header] != '|'
        || !Outline.isRule(new String(file, rule, rows - rule - 1, UTF_8))
        || file[rule] != '|'
        || !Encoding.UTF_8.fits(file)) {
      return Optional.empty();
    }
    int last = lineBefore(file, file.length);
    return Optional.of(
        ByteBuffer.allocate(rows - header + file.length - last)
            .put(file, header, rows - header)
            .put(file, last, file.length - last)
            .array());
  }

  private static boolean endsWithOwnRow(byte[] file, int end) {
    return end >= OWN_ROW_END.length
        && Arrays.equals(file, end - OWN_ROW_END.length, end, OWN_ROW_END, 0, OWN_ROW_END.length);
  }

  /** The start of the line whose line feed is just before {@code end}. */
  private static int lineBefore(byte[] file, int end) {
    int start = Math.max(0, end - 1);
    while (start > 0 && file[start - 1] != '\n') {
      start--;
    }
    return start;
  }
}
