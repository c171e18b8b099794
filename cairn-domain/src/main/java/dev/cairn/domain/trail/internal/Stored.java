package dev.cairn.domain.trail.internal;

import dev.cairn.domain.text.Spelled;
import dev.cairn.domain.text.internal.Lists;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A record of the {@link PrivateFiles}. A key that is missing or of another type reads as empty.
 */
public record Stored(Map<?, ?> values) {
  public static final Stored EMPTY = new Stored(Map.of());

  public String text(String key) {
    return values.get(key) instanceof String text ? text : "";
  }

  public boolean flag(String key) {
    return values.get(key) instanceof Boolean flag && flag;
  }

  public long number(String key) {
    return values.get(key) instanceof Number number ? number.longValue() : 0;
  }

  /** Times are kept in milliseconds, because parsing a date would slow every hook. */
  public Instant time(String key) {
    return Instant.ofEpochMilli(number(key));
  }

  public <E extends Spelled> E choice(String key, E[] choices) {
    return Spelled.find(choices, text(key)).orElse(choices[0]);
  }

  public Stored child(String key) {
    return values.get(key) instanceof Map<?, ?> child ? new Stored(child) : EMPTY;
  }

  /** A list that may be changed. */
  public List<String> texts(String key) {
    return Lists.map(items(key), String::valueOf);
  }

  public List<Stored> children(String key) {
    List<Stored> children = new ArrayList<>();
    for (Object item : items(key)) {
      if (item instanceof Map<?, ?> child) {
        children.add(new Stored(child));
      }
    }
    return children;
  }

  private List<?> items(String key) {
    return values.get(key) instanceof List<?> items ? items : List.of();
  }
}
