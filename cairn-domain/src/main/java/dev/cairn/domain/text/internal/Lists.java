package dev.cairn.domain.text.internal;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** What streams would do, for the read path, where the first stream costs half a JVM's start. */
public final class Lists {
  private Lists() {}

  public static <T, R> List<R> map(Collection<T> items, Function<? super T, ? extends R> mapping) {
    List<R> mapped = new ArrayList<>(items.size());
    for (T item : items) {
      mapped.add(mapping.apply(item));
    }
    return mapped;
  }

  public static <T> List<T> filter(Collection<T> items, Predicate<? super T> kept) {
    List<T> filtered = new ArrayList<>();
    for (T item : items) {
      if (kept.test(item)) {
        filtered.add(item);
      }
    }
    return filtered;
  }

  public static <T> Optional<T> find(Collection<T> items, Predicate<? super T> wanted) {
    for (T item : items) {
      if (wanted.test(item)) {
        return Optional.of(item);
      }
    }
    return Optional.empty();
  }

  public static <T> boolean any(Collection<T> items, Predicate<? super T> wanted) {
    return find(items, wanted).isPresent();
  }

  public static <T> List<T> concat(List<T> first, List<T> second) {
    if (second.isEmpty()) {
      return first;
    }
    List<T> both = new ArrayList<>(first);
    both.addAll(second);
    return Collections.unmodifiableList(both);
  }

  /** The first {@code count} items, or all if there are fewer. */
  public static <T> List<T> first(List<T> items, int count) {
    return items.subList(0, Math.min(count, items.size()));
  }
}
