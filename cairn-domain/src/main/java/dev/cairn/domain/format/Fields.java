package dev.cairn.domain.format;

import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Spelled;
import dev.cairn.domain.text.Tree;
import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads a tree as people write it: an empty value is an absent one, and a scalar stands for a list
 * of one. It remembers which keys were read, so that the others can be kept.
 */
final class Fields {

  private final String path;
  private final Map<?, ?> values;
  private final Set<String> read = new HashSet<>();
  private final Map<String, Fields> children = new HashMap<>();

  Fields(Map<?, ?> values) {
    this("", values);
  }

  private Fields(String path, Map<?, ?> values) {
    this.path = path;
    this.values = values;
  }

  boolean has(String key) {
    Object value = values.get(key);
    return value != null && !value.equals("");
  }

  String text(String key) {
    return text(key, "");
  }

  String text(String key, String fallback) {
    read.add(key);
    return has(key) ? scalar(key, values.get(key)) : fallback;
  }

  List<String> texts(String key) {
    return items(key).stream().map(item -> scalar(key, item)).toList();
  }

  <E extends Spelled> E choice(String key, E[] choices) {
    return optionalChoice(key, choices).orElseThrow(() -> missing(key));
  }

  <E extends Spelled> E choice(String key, E[] choices, E fallback) {
    return optionalChoice(key, choices).orElse(fallback);
  }

  <E extends Spelled> Optional<E> optionalChoice(String key, E[] choices) {
    String text = text(key);
    Optional<E> choice = Spelled.find(choices, text);
    if (choice.isEmpty() && !text.isEmpty()) {
      throw new MalformedRecord(path + key, Spelled.unknown(choices, path + key, text));
    }
    return choice;
  }

  Optional<Instant> time(String key) {
    String text = text(key);
    Optional<Instant> time = Dates.parse(text);
    if (time.isEmpty() && !text.isEmpty()) {
      throw wrong(key, Message.of("an unambiguous date, such as 2026-03-14"));
    }
    return time;
  }

  double number(String key, double fallback) {
    try {
      double number = Double.parseDouble(text(key, Double.toString(fallback)));
      if (Double.isFinite(number)) {
        return number;
      }
    } catch (NumberFormatException e) {
      // Reported below, like a number that is not finite.
    }
    throw wrong(key, Message.of("a number"));
  }

  boolean flag(String key, boolean fallback) {
    return switch (text(key, Boolean.toString(fallback)).toLowerCase(Locale.ROOT)) {
      case "true", "yes", "on" -> true;
      case "false", "no", "off" -> false;
      default -> throw wrong(key, Message.of("true or false"));
    };
  }

  /** A nested mapping. Anything else in its place stands for its {@code mainKey} alone. */
  Fields child(String key, String mainKey) {
    return children.computeIfAbsent(key, unused -> nested(key, values.get(key), mainKey));
  }

  /** A list of mappings, each read as by {@link #child}. */
  List<Fields> list(String key, String mainKey) {
    return items(key).stream().map(item -> nested(key, item, mainKey)).toList();
  }

  boolean isList(String key) {
    return values.get(key) instanceof List;
  }

  List<String> keys() {
    return values.keySet().stream().map(String::valueOf).toList();
  }

  /** The keys that nobody asked for, at any depth. */
  Map<String, ?> unread() {
    Tree unread = new Tree();
    for (String key : keys()) {
      Fields child = children.get(key);
      if (child != null) {
        unread.putIfAny(key, child.unread());
      } else if (!read.contains(key)) {
        unread.put(key, values.get(key));
      }
    }
    return unread.toMap().isEmpty() ? Map.of() : unread.toMap();
  }

  MalformedRecord missing(String key) {
    return new MalformedRecord(path + key, Message.of("The key {0} is missing.", path + key));
  }

  private List<?> items(String key) {
    read.add(key);
    Object value = values.get(key);
    if (value instanceof List<?> items) {
      return items.stream().filter(item -> item != null && !item.equals("")).toList();
    }
    return value != null && has(key) ? List.of(value) : List.of();
  }

  private Fields nested(String key, @Nullable Object value, String mainKey) {
    Map<?, ?> map =
        value instanceof Map<?, ?> given ? given : Collections.singletonMap(mainKey, value);
    return new Fields(path + key + ".", map);
  }

  private String scalar(String key, @Nullable Object value) {
    if (value instanceof Map || value instanceof List) {
      throw wrong(key, Message.of("text; put it in quotes"));
    }
    return String.valueOf(value);
  }

  private MalformedRecord wrong(String key, Message expected) {
    return new MalformedRecord(path + key, Message.of("{0} must be {1}.", path + key, expected));
  }
}
