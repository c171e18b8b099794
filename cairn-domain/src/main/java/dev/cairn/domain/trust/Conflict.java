package dev.cairn.domain.trust;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.internal.Contradictions;
import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import dev.cairn.domain.text.internal.Lists;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * An active entry that others contradict. The router lets none in, but a merge, an edit or the
 * original tool can.
 */
public record Conflict(Entry entry, List<Entry> opposed) implements JsonForm {

  /** Every conflict, whether or not the entries are marked. */
  public static List<Conflict> among(List<Entry> active) {
    Contradictions contradictions = new Contradictions(active);
    return find(
        active,
        entry -> Stream.concat(marked(entry, active), contradictions.against(entry).stream()));
  }

  /** Only the conflicts that are marked in the store, which costs next to nothing. */
  public static List<Conflict> markedAmong(List<Entry> active) {
    List<Entry> marked = Lists.filter(active, entry -> !entry.relations().conflicts().isEmpty());
    return marked.isEmpty() ? List.of() : find(marked, entry -> marked(entry, active));
  }

  public Message reason() {
    return Message.of(
        "Conflicts with {0}", opposed.stream().map(Entry::id).collect(Collectors.joining(", ")));
  }

  @Override
  public Tree json() {
    return new Tree()
        .put("id", entry.id())
        .put("domain", entry.domain())
        .put("reason", reason())
        .put("subject", entry.subject());
  }

  private static List<Conflict> find(
      List<Entry> entries, Function<Entry, Stream<Entry>> opposition) {
    return entries.stream()
        .map(entry -> new Conflict(entry, opposition.apply(entry).distinct().toList()))
        .filter(conflict -> !conflict.opposed.isEmpty())
        .toList();
  }

  private static Stream<Entry> marked(Entry entry, List<Entry> active) {
    List<String> ids = entry.relations().conflicts();
    return ids.isEmpty()
        ? Stream.empty()
        : active.stream().filter(other -> ids.contains(other.id()));
  }
}
