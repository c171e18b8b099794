package dev.cairn.domain.memory;

import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Tree;
import dev.cairn.domain.text.internal.Dates;
import dev.cairn.domain.text.internal.Lists;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * A step in an entry's history.
 *
 * @param action one of the constants here, or a word of a later release
 * @param by the Git identity of whoever took it; empty if Git knew none
 * @param reason empty if none was given
 */
public record EntryEvent(String action, String by, Instant at, String reason) implements JsonForm {
  /** The key under which an entry's extras hold its events. */
  public static final String KEY = "history";

  public static final String CONFIRMED = "confirmed";
  public static final String ARCHIVED = "archived";
  public static final String SUPERSEDED = "superseded";
  public static final String RESTORED = "restored";

  /** The oldest first. Those of an earlier release left no event. */
  public static List<EntryEvent> of(Entry entry) {
    List<EntryEvent> events = new ArrayList<>();
    for (Object item : stored(entry)) {
      if (item instanceof Map<?, ?> event && !text(event, "action").isEmpty()) {
        Instant at = Dates.parse(text(event, "at")).orElse(entry.updatedAt());
        events.add(
            new EntryEvent(text(event, "action"), text(event, "by"), at, text(event, "reason")));
      }
    }
    events.sort(Comparator.comparing(EntryEvent::at));
    return events;
  }

  /** The event that archived or superseded the entry, if that is its latest change of status. */
  public static Optional<EntryEvent> retiring(Entry entry) {
    List<EntryEvent> changes = Lists.filter(of(entry), event -> !event.action.equals(CONFIRMED));
    return changes.isEmpty()
        ? Optional.empty()
        : Optional.of(changes.get(changes.size() - 1))
            .filter(last -> last.action.equals(entry.status().spelling()));
  }

  /** The entry with this event added. */
  public Entry addedTo(Entry entry) {
    List<Object> events = new ArrayList<>(stored(entry));
    events.add(json().toMap());
    return entry.toBuilder()
        .extras(new Tree().keep(entry.extras()).put(KEY, events).toMap())
        .build();
  }

  @Override
  public Tree json() {
    return new Tree()
        .put("action", action)
        .putIfAny("by", by)
        .put("at", at)
        .putIfAny("reason", reason);
  }

  /** What a person typed under the key may be no list, and is kept all the same. */
  private static List<?> stored(Entry entry) {
    Object value = entry.extras().get(KEY);
    return value instanceof List<?> items ? items : value == null ? List.of() : List.of(value);
  }

  private static String text(Map<?, ?> event, String key) {
    return Objects.toString(event.get(key), "");
  }
}
