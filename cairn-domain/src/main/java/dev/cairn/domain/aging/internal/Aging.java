package dev.cairn.domain.aging.internal;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Ref;
import dev.cairn.domain.memory.Source;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Which entries deserve a second thought, by id. It is worked out on reading and never stored.
 *
 * @param stale why each stale entry is stale
 * @param revisit the condition that holds, with the figure that made it true
 * @param moved the files to which what an entry is about has moved
 * @param cites where the words that an entry was learned from stand now
 */
public record Aging(
    Map<String, Message> stale,
    Map<String, Message> revisit,
    Map<String, List<String>> moved,
    Map<String, String> cites) {

  public static final Aging NONE = new Aging(Map.of(), Map.of());

  public Aging(Map<String, Message> stale, Map<String, Message> revisit) {
    this(stale, revisit, Map.of(), Map.of());
  }

  /** Where an entry was learned: {@code PATH:LINE} or a commit. Empty if it was not. */
  public String citeOf(Entry entry) {
    Optional<SourceQuote> source = Citations.sourceOf(entry);
    return source.isEmpty() ? "" : cites.getOrDefault(entry.id(), source.get().cite());
  }

  /** The entries, each also about the files to which its subject has moved. */
  public List<Entry> followed(List<Entry> entries) {
    return moved.isEmpty() ? entries : Lists.map(entries, this::followed);
  }

  private Entry followed(Entry entry) {
    List<String> places = moved.get(entry.id());
    if (places == null) {
      return entry;
    }
    Source old = entry.source();
    List<Ref> refs = Lists.concat(old.refs(), Lists.map(places, Ref::file));
    return entry.toBuilder()
        .source(new Source(old.kind(), refs, old.userSaid(), old.capturedAt()))
        .build();
  }
}
