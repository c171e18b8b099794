package dev.cairn.domain.codec.internal;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * One type's writer and reader, side by side. Off the read path, {@link FieldCodecs} derives them.
 */
public final class Codec<T> {
  public static final Codec<String> TEXT = of(BytesOut::text, BytesIn::text);

  private final BiConsumer<BytesOut, T> writer;
  private final Function<BytesIn, T> reader;

  private Codec(BiConsumer<BytesOut, T> writer, Function<BytesIn, T> reader) {
    this.writer = writer;
    this.reader = reader;
  }

  public static <T> Codec<T> of(BiConsumer<BytesOut, T> writer, Function<BytesIn, T> reader) {
    return new Codec<>(writer, reader);
  }

  /** Keeps the order of the keys. */
  public static <K, V> Codec<Map<K, V>> map(Codec<K> keys, Codec<V> values) {
    return of(
        (out, map) -> {
          out.count(map.size());
          map.forEach((key, value) -> values.write(keys.write(out, key), value));
        },
        in -> {
          Map<K, V> map = new LinkedHashMap<>();
          for (int left = in.count(); left > 0; left--) {
            map.put(keys.read(in), values.read(in));
          }
          return map;
        });
  }

  public Codec<List<T>> list() {
    return collection(ArrayList::new);
  }

  <C extends Collection<T>> Codec<C> collection(Supplier<C> empty) {
    return of(
        (out, items) -> {
          out.count(items.size());
          items.forEach(item -> write(out, item));
        },
        in -> {
          C items = empty.get();
          for (int left = in.count(); left > 0; left--) {
            items.add(read(in));
          }
          return items;
        });
  }

  public Codec<Optional<T>> optional() {
    return of(
        (out, value) -> {
          out.flag(value.isPresent());
          value.ifPresent(it -> write(out, it));
        },
        in -> in.flag() ? Optional.of(read(in)) : Optional.empty());
  }

  public BytesOut write(BytesOut out, T value) {
    writer.accept(out, value);
    return out;
  }

  public T read(BytesIn in) {
    return reader.apply(in);
  }

  public ByteBuffer encode(T value) {
    return write(new BytesOut(), value).toBuffer();
  }

  public T decode(ByteBuffer bytes) {
    return read(new BytesIn(bytes));
  }
}
