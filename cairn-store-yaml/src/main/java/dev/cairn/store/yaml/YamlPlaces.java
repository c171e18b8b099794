package dev.cairn.store.yaml;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** Where the keys and list items of a YAML text stand, in their order. */
final class YamlPlaces {
  /**
   * One key or item.
   *
   * @param path in lower case, such as {@code .source.refs[2].type}
   * @param scalar its text; empty for a mapping or a list
   */
  record Place(String path, int line, String scalar) {}

  private final Map<String, Place> byPath = new HashMap<>();
  private final Map<String, Place> byScalar = new HashMap<>();
  private final NavigableMap<Integer, Place> firstOnLine = new TreeMap<>();
  private final NavigableMap<Integer, Place> lastOnLine = new TreeMap<>();

  void add(String path, int line, String scalar) {
    Place place = new Place(path.toLowerCase(Locale.ROOT), line, scalar);
    byPath.putIfAbsent(place.path(), place);
    firstOnLine.putIfAbsent(line, place);
    lastOnLine.put(line, place);
    if (!scalar.isEmpty()) {
      byScalar.putIfAbsent(topKey(place) + "\n" + scalar, place);
      byScalar.putIfAbsent("\n" + scalar, place);
    }
  }

  /** The line of a key such as {@code source.refs[2].type}, or of the nearest above it, or 0. */
  int lineOf(String key) {
    return nearest("." + key.toLowerCase(Locale.ROOT)).map(Place::line).orElse(0);
  }

  Optional<Place> firstAfter(int line) {
    return Optional.ofNullable(firstOnLine.higherEntry(line)).map(Map.Entry::getValue);
  }

  Optional<Place> lastUpTo(int line) {
    return Optional.ofNullable(lastOnLine.floorEntry(line)).map(Map.Entry::getValue);
  }

  /** What became of a place of an older text. Its value may have moved within a list or a key. */
  Optional<Place> successorOf(Place old) {
    Optional<Place> same = Optional.ofNullable(byPath.get(old.path()));
    return same.filter(place -> place.scalar().equals(old.scalar()))
        .or(() -> Optional.ofNullable(byScalar.get(topKey(old) + "\n" + old.scalar())))
        .or(() -> same)
        .or(() -> Optional.ofNullable(byScalar.get("\n" + old.scalar())))
        .or(() -> nearest(old.path()));
  }

  private Optional<Place> nearest(String path) {
    String known = path;
    while (!known.isEmpty() && !byPath.containsKey(known)) {
      known = known.substring(0, Math.max(known.lastIndexOf('.'), known.lastIndexOf('[')));
    }
    return Optional.ofNullable(byPath.get(known));
  }

  private static String topKey(Place place) {
    return place.path().split("[.\\[]", 3)[1];
  }
}
