package dev.cairn.domain.text;

import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Builds an ordered tree of plain values: maps, lists, strings, numbers, booleans and null. It is
 * the shape of a stored record and of a JSON reply, whatever the syntax that it is written in.
 */
public final class Tree {

  private final Map<String, @Nullable Object> values = new LinkedHashMap<>();

  /** Adds a key. Trees, results, enums, instants and optionals become plain values. */
  public Tree put(String key, @Nullable Object value) {
    values.put(key, plain(value));
    return this;
  }

  /** Adds a key unless its value is null, false or empty. */
  public Tree putIfAny(String key, @Nullable Object value) {
    Object plain = plain(value);
    if (!isNothing(plain)) {
      values.put(key, plain);
    }
    return this;
  }

  /** Adds, at any depth, the keys of {@code extras} that this tree lacks. */
  public Tree keep(Map<String, ?> extras) {
    addMissing(values, extras);
    return this;
  }

  public Map<String, @Nullable Object> toMap() {
    return Collections.unmodifiableMap(values);
  }

  private static void addMissing(Map<String, @Nullable Object> target, Map<?, ?> extras) {
    for (Map.Entry<?, ?> extra : extras.entrySet()) {
      String key = String.valueOf(extra.getKey());
      if (!target.containsKey(key)) {
        target.put(key, extra.getValue());
      } else if (target.get(key) instanceof Map<?, ?> known
          && extra.getValue() instanceof Map<?, ?> unknown) {
        Map<String, @Nullable Object> both = new LinkedHashMap<>();
        addMissing(both, known);
        addMissing(both, unknown);
        target.put(key, both);
      }
    }
  }

  private static boolean isNothing(@Nullable Object value) {
    return value == null
        || "".equals(value)
        || Boolean.FALSE.equals(value)
        || (value instanceof Collection<?> items && items.isEmpty())
        || (value instanceof Map<?, ?> map && map.isEmpty());
  }

  private static @Nullable Object plain(@Nullable Object value) {
    if (value instanceof Tree tree) {
      return tree.toMap();
    } else if (value instanceof JsonForm result) {
      return result.json().toMap();
    } else if (value instanceof Spelled constant) {
      return constant.spelling();
    } else if (value instanceof Instant || value instanceof LocalDate) {
      return value.toString();
    } else if (value instanceof Optional<?> optional) {
      return plain(optional.orElse(null));
    } else if (value instanceof Collection<?> items) {
      List<@Nullable Object> list = new ArrayList<>(items.size());
      for (Object item : items) {
        list.add(plain(item));
      }
      return list;
    }
    return value;
  }
}
