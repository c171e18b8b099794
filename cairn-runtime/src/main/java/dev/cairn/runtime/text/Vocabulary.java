package dev.cairn.runtime.text;

import dev.cairn.files.CacheFolder;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.Objects;

/**
 * The ranks of the o200k_base tokens, as a hash table in one array that is used as it is read.
 *
 * <p>The array holds the slots (a rank plus one, or 0), the offset of each token and of the end,
 * and the tokens' bytes. Every number takes three bytes.
 */
final class Vocabulary {
  static final int ABSENT = -1;

  /** Every build shares the file, so it must be renamed when the table changes. */
  static final String FILE = "o200k_base-2.table";

  private static final String SOURCE = "com/knuddels/jtokkit/o200k_base.tiktoken";
  private static final int TOKENS = 199_998;
  private static final int SLOTS = 400_009;
  private static final int WIDTH = 3;
  private static final int OFFSETS_AT = WIDTH * SLOTS;
  private static final int TOKENS_AT = OFFSETS_AT + WIDTH * (TOKENS + 1);

  private final byte[] table;

  private Vocabulary(byte[] table) {
    this.table = table;
  }

  /** Reads the table from a cache folder. Without it, each process builds its own. */
  static Vocabulary load(Path folder) {
    CacheFolder cache = new CacheFolder(folder, FILE);
    ByteBuffer table = cache.read(FILE).orElse(null);
    if (table == null) {
      table = ByteBuffer.wrap(buildTable());
      cache.write(FILE, table);
    }
    return new Vocabulary(table.array());
  }

  /**
   * Builds the table from the file in jtokkit's jar: in order of rank, a token in Base64 a line.
   */
  private static byte[] buildTable() {
    byte[] source = readSource();
    Vocabulary vocabulary = new Vocabulary(new byte[TOKENS_AT + source.length]);
    int end = TOKENS_AT;
    int line = 0;
    for (int rank = 0; rank < TOKENS; rank++) {
      int space = indexOf(source, ' ', line);
      end =
          vocabulary.put(
              Base64.getDecoder().decode(Arrays.copyOfRange(source, line, space)), rank, end);
      line = indexOf(source, '\n', space) + 1;
    }
    return Arrays.copyOf(vocabulary.table, end);
  }

  /** The rank of the token that is spelled by a range of {@code bytes}, or {@link #ABSENT}. */
  int rank(byte[] bytes, int from, int to) {
    return read(WIDTH * slotOf(bytes, from, to)) - 1;
  }

  /** The slot that holds the token, or the free one where it would go. */
  private int slotOf(byte[] bytes, int from, int to) {
    int hash = 0x811C9DC5;
    for (int i = from; i < to; i++) {
      hash = (hash ^ bytes[i]) * 0x01000193;
    }
    int slot = (hash >>> 1) % SLOTS;
    int stored = read(WIDTH * slot);
    while (stored != 0 && !spells(stored - 1, bytes, from, to)) {
      slot = (slot + 1) % SLOTS;
      stored = read(WIDTH * slot);
    }
    return slot;
  }

  private boolean spells(int rank, byte[] bytes, int from, int to) {
    int start = read(OFFSETS_AT + WIDTH * rank);
    if (read(OFFSETS_AT + WIDTH * (rank + 1)) - start != to - from) {
      return false;
    }
    int i = from;
    while (i < to && bytes[i] == table[start + i - from]) {
      i++;
    }
    return i == to;
  }

  /** Stores a token at {@code start}, and returns where it ends. */
  private int put(byte[] token, int rank, int start) {
    System.arraycopy(token, 0, table, start, token.length);
    write(OFFSETS_AT + WIDTH * rank, start);
    write(OFFSETS_AT + WIDTH * (rank + 1), start + token.length);
    write(WIDTH * slotOf(token, 0, token.length), rank + 1);
    return start + token.length;
  }

  private int read(int at) {
    return (table[at] & 0xFF) << 16 | (table[at + 1] & 0xFF) << 8 | (table[at + 2] & 0xFF);
  }

  private void write(int at, int value) {
    table[at] = (byte) (value >> 16);
    table[at + 1] = (byte) (value >> 8);
    table[at + 2] = (byte) value;
  }

  private static int indexOf(byte[] bytes, char wanted, int from) {
    int at = from;
    while (at < bytes.length && bytes[at] != wanted) {
      at++;
    }
    return at;
  }

  private static byte[] readSource() {
    try (InputStream in = Vocabulary.class.getClassLoader().getResourceAsStream(SOURCE)) {
      return Objects.requireNonNull(in, SOURCE + " is not on the class path").readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
