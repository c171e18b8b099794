package dev.cairn.domain.browse.internal;

import dev.cairn.domain.aging.internal.Citations;
import dev.cairn.domain.format.EntryFormat;
import dev.cairn.domain.layer.internal.Exemption;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryEvent;
import dev.cairn.domain.memory.Ref;
import dev.cairn.domain.memory.Source;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.secret.internal.Secrets;
import dev.cairn.domain.text.internal.Lists;
import java.util.List;
import java.util.Map;

/** What of a memory may be shown to anybody. */
public final class Publication {
  private Publication() {}

  /**
   * The project's own entries, without what a person said in a session, without who ruled on them,
   * without keys that Cairn does not know, and redacted once more, since a file may have been
   * edited by hand.
   */
  public static List<Entry> of(List<Entry> entries) {
    return entries.stream()
        .filter(entry -> Ids.layerOf(entry.id()).isEmpty() && Exemption.target(entry).isEmpty())
        .map(Publication::published)
        .toList();
  }

  private static Entry published(Entry entry) {
    Source source = entry.source();
    List<Ref> refs = Lists.filter(source.refs(), ref -> ref.type() != Ref.Type.SESSION);
    Entry stripped =
        entry.toBuilder()
            .source(new Source(source.kind(), refs, "", source.capturedAt()))
            .extras(
                Citations.sourceOf(entry)
                    .filter(quote -> quote.session().isEmpty())
                    .<Map<String, ?>>map(Citations::startingWith)
                    .orElse(Map.of()))
            .build();
    for (EntryEvent event : EntryEvent.of(entry)) {
      stripped = new EntryEvent(event.action(), "", event.at(), event.reason()).addedTo(stripped);
    }
    return EntryFormat.read(Secrets.without(EntryFormat.write(stripped).toMap()), entry.id());
  }
}
