package dev.cairn.domain.codec.internal;

import dev.cairn.domain.text.Message;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes values compactly, for a {@link BytesIn} of the same build to read in the same order. A
 * text that was written before takes only a reference.
 */
public final class BytesOut {
  private final Map<String, Integer> seen = new HashMap<>();
  private byte[] bytes = new byte[1024];
  private int size;

  /** A whole number; those from 0 to 127 take one byte. */
  public BytesOut count(int value) {
    reserve(5);
    int rest = value;
    for (; (rest & ~0x7F) != 0; rest >>>= 7) {
      bytes[size++] = (byte) (rest | 0x80);
    }
    bytes[size++] = (byte) rest;
    return this;
  }

  public BytesOut bits(long value) {
    reserve(Long.BYTES);
    for (int shift = 56; shift >= 0; shift -= 8) {
      bytes[size++] = (byte) (value >>> shift);
    }
    return this;
  }

  public BytesOut flag(boolean value) {
    return count(value ? 1 : 0);
  }

  @SuppressWarnings("EnumOrdinal") // Only the build that wrote the bytes reads them.
  public BytesOut choice(Enum<?> value) {
    return count(value.ordinal());
  }

  public BytesOut time(Instant value) {
    return bits(value.getEpochSecond()).count(value.getNano());
  }

  public BytesOut text(String value) {
    Integer earlier = seen.putIfAbsent(value, seen.size());
    if (earlier != null) {
      return count(earlier << 2 | BytesIn.REPEATED);
    }
    boolean wide = false;
    for (int i = 0; i < value.length() && !wide; i++) {
      wide = value.charAt(i) > 0xFF;
    }
    count(value.length() << 2 | (wide ? BytesIn.WIDE : BytesIn.NARROW));
    reserve(value.length() * 2);
    for (int i = 0; i < value.length(); i++) {
      if (wide) {
        bytes[size++] = (byte) (value.charAt(i) >> 8);
      }
      bytes[size++] = (byte) value.charAt(i);
    }
    return this;
  }

  public BytesOut texts(Collection<String> values) {
    count(values.size());
    for (String value : values) {
      text(value);
    }
    return this;
  }

  /** A map of plain values, as a record's extras are. */
  public BytesOut tree(Map<?, ?> tree) {
    count(tree.size());
    for (Map.Entry<?, ?> member : tree.entrySet()) {
      text(String.valueOf(member.getKey())).value(member.getValue());
    }
    return this;
  }

  public BytesOut message(Message message) {
    return text(message.template()).values(message.arguments());
  }

  public ByteBuffer toBuffer() {
    return ByteBuffer.wrap(bytes, 0, size);
  }

  private BytesOut values(Collection<?> values) {
    count(values.size());
    for (Object value : values) {
      value(value);
    }
    return this;
  }

  private BytesOut value(@Nullable Object value) {
    if (value == null) {
      return choice(BytesIn.Tag.NULL);
    } else if (value instanceof Boolean flag) {
      return choice(BytesIn.Tag.FLAG).flag(flag);
    } else if (value instanceof Integer number) {
      return choice(BytesIn.Tag.INTEGER).count(number);
    } else if (value instanceof Long number) {
      return choice(BytesIn.Tag.LONG).bits(number);
    } else if (value instanceof Double number) {
      return choice(BytesIn.Tag.DOUBLE).bits(Double.doubleToLongBits(number));
    } else if (value instanceof Number) {
      return choice(BytesIn.Tag.DECIMAL).text(value.toString());
    } else if (value instanceof Map<?, ?> map) {
      return choice(BytesIn.Tag.MAP).tree(map);
    } else if (value instanceof Collection<?> items) {
      return choice(BytesIn.Tag.LIST).values(items);
    } else if (value instanceof Message message) {
      return choice(BytesIn.Tag.MESSAGE).message(message);
    }
    return choice(BytesIn.Tag.TEXT).text(value.toString());
  }

  private void reserve(int more) {
    if (size + more > bytes.length) {
      bytes = Arrays.copyOf(bytes, Math.max(size + more, bytes.length * 2));
    }
  }
}
