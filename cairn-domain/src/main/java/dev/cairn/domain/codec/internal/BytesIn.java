package dev.cairn.domain.codec.internal;

import dev.cairn.domain.text.Message;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads what a {@link BytesOut} wrote. It checks nothing: a {@link dev.cairn.domain.store.Cache}
 * hands back exactly the bytes that it was given, or none.
 */
public final class BytesIn {
  static final int NARROW = 0;
  static final int WIDE = 1;
  static final int REPEATED = 2;

  /** The type of a plain value. */
  enum Tag {
    NULL,
    FLAG,
    INTEGER,
    LONG,
    DOUBLE,
    DECIMAL,
    TEXT,
    LIST,
    MAP,
    MESSAGE
  }

  private final byte[] bytes;
  private int position;
  private String[] seen = new String[256];
  private int seenCount;

  /** Reads the bytes that remain in {@code buffer}, without moving its position. */
  public BytesIn(ByteBuffer buffer) {
    if (buffer.hasArray()) {
      position = buffer.arrayOffset() + buffer.position();
      bytes = buffer.array();
    } else {
      bytes = new byte[buffer.remaining()];
      buffer.get(buffer.position(), bytes);
    }
  }

  public int count() {
    int value = 0;
    for (int shift = 0; ; shift += 7) {
      byte next = bytes[position++];
      value |= (next & 0x7F) << shift;
      if (next >= 0) {
        return value;
      }
    }
  }

  public long bits() {
    long value = 0;
    for (int i = 0; i < Long.BYTES; i++) {
      value = value << 8 | (bytes[position++] & 0xFF);
    }
    return value;
  }

  public boolean flag() {
    return count() != 0;
  }

  public <E extends Enum<E>> E choice(E[] values) {
    return values[count()];
  }

  public Instant time() {
    return Instant.ofEpochSecond(bits(), count());
  }

  public String text() {
    int header = count();
    if ((header & 3) == REPEATED) {
      return seen[header >>> 2];
    }
    String text = (header & 3) == WIDE ? wide(header >>> 2) : narrow(header >>> 2);
    if (seenCount == seen.length) {
      seen = Arrays.copyOf(seen, seenCount * 2);
    }
    seen[seenCount++] = text;
    return text;
  }

  public List<String> texts() {
    int size = count();
    if (size == 0) {
      return List.of();
    }
    String[] texts = new String[size];
    for (int i = 0; i < size; i++) {
      texts[i] = text();
    }
    return List.of(texts);
  }

  public Map<String, ?> tree() {
    int size = count();
    if (size == 0) {
      return Map.of();
    }
    Map<String, @Nullable Object> tree = new LinkedHashMap<>();
    for (int i = 0; i < size; i++) {
      tree.put(text(), value());
    }
    return Collections.unmodifiableMap(tree);
  }

  public Message message() {
    return new Message(text(), values());
  }

  private List<@Nullable Object> values() {
    List<@Nullable Object> values = new ArrayList<>();
    for (int left = count(); left > 0; left--) {
      values.add(value());
    }
    return Collections.unmodifiableList(values);
  }

  private @Nullable Object value() {
    return switch (choice(Tag.values())) {
      case NULL -> null;
      case FLAG -> flag();
      case INTEGER -> count();
      case LONG -> bits();
      case DOUBLE -> Double.longBitsToDouble(bits());
      case DECIMAL -> new BigDecimal(text());
      case TEXT -> text();
      case LIST -> values();
      case MAP -> tree();
      case MESSAGE -> message();
    };
  }

  private String narrow(int length) {
    position += length;
    return new String(bytes, position - length, length, StandardCharsets.ISO_8859_1);
  }

  private String wide(int length) {
    char[] chars = new char[length];
    for (int i = 0; i < length; i++, position += 2) {
      chars[i] = (char) (bytes[position] << 8 | (bytes[position + 1] & 0xFF));
    }
    return new String(chars);
  }
}
