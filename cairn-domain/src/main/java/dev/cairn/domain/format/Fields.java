package dev.cairn.domain.format;

import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Spelled;
import dev.cairn.domain.text.Tree;
import dev.cairn.domain.text.internal.Dates;
import dev.cairn.domain.text.internal.Text;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a tree as people write it: keys are in any case, an empty value is an absent one, and a
 * scalar stands for a list of one. It remembers which keys were read, so that the others can be
 * kept.
 */
final class Fields {

  private final String path;
  private final Map<?, ?> values;
  private final Set<String> read = new LinkedHashSet<>();
  private final Map<String, Fields> children = new LinkedHashMap<>();
  private final List<Fields> listed = new ArrayList<>();

  Fields(Map<?, ?> values) {
    this("", values);
  }

  private Fields(String path, Map<?, ?> values) {
    this.path = path;
    this.values = values;
  }

  boolean has(String key) {
    Object value = value(key);
    return value != null && !value.equals("");
  }

  String text(String key) {
    return text(key, "");
  }

  String text(String key, String fallback) {
    read.add(spelled(key));
    return has(key) ? scalar(key, value(key)) : fallback;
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
    Optional<E> choice = Spelled.find(choices, Text.normalize(text));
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
    read.add(spelled(key));
    return children.computeIfAbsent(spelled(key), unused -> nested(key, value(key), mainKey));
  }

  /** A list of mappings, each read as by {@link #child}. */
  List<Fields> list(String key, String mainKey) {
    List<?> items = items(key);
    List<Fields> list =
        IntStream.range(0, items.size())
            .mapToObj(i -> nested(key + "[" + i + "]", items.get(i), mainKey))
            .toList();
    listed.addAll(list);
    return list;
  }

  boolean isText(String key) {
    return value(key) instanceof String;
  }

  boolean isList(String key) {
    return value(key) instanceof List;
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

  /** Where this mapping stands, with a final dot; empty at the top. */
  String path() {
    return path;
  }

  /** The keys that were asked of this mapping, whether it has them or not. */
  Set<String> asked() {
    return read;
  }

  /** The other members of this very mapping. */
  Map<String, @Nullable Object> unasked() {
    Map<String, @Nullable Object> unasked = new LinkedHashMap<>();
    values.forEach((key, value) -> unasked.put(String.valueOf(key), value));
    unasked.keySet().removeAll(read);
    return unasked;
  }

  /** This mapping and all that were read within it. */
  List<Fields> withAllBelow() {
    List<Fields> all = new ArrayList<>(List.of(this));
    Stream.concat(children.values().stream(), listed.stream())
        .forEach(inner -> all.addAll(inner.withAllBelow()));
    return all;
  }

  MalformedRecord missing(String key) {
    return new MalformedRecord(path + key, Message.of("The key {0} is missing.", path + key));
  }

  private @Nullable Object value(String key) {
    return values.get(spelled(key));
  }

  /** The key as this mapping spells it: to pass over {@code Status} would misread the record. */
  private String spelled(String key) {
    if (!values.containsKey(key)) {
      for (Object given : values.keySet()) {
        if (given instanceof String name && name.equalsIgnoreCase(key)) {
          return name;
        }
      }
    }
    return key;
  }

  private List<?> items(String key) {
    read.add(spelled(key));
    Object value = value(key);
    if (value instanceof List<?> items) {
      return items.stream().filter(item -> item != null && !item.equals("")).toList();
    }
    return value != null && has(key) ? List.of(value) : List.of();
  }

  private Fields nested(String key, @Nullable Object value, String mainKey) {
    // With a mistyped colon, YAML takes a whole mapping for one text.
    if (value instanceof String text && Text.normalize(text).startsWith(mainKey + ":")) {
      throw new MalformedRecord(
          path + key, Message.of("Write a plain colon and a space after {0}.", mainKey));
    }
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
