package dev.cairn.ports.result;

import dev.cairn.domain.browse.Card;
import dev.cairn.domain.browse.QuoteInContext;
import dev.cairn.domain.browse.Relative;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryEvent;
import dev.cairn.domain.memory.Option;
import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import java.util.List;
import java.util.Optional;

/**
 * An entry or a staged item, with all that a person needs to judge it.
 *
 * @param version changes whenever the entry does
 * @param blocks what it blocks, or would once it is confirmed
 * @param stale why it is stale, if it is
 * @param revisitDue the condition that holds, if one does
 */
public record Dossier(
    Card card,
    String version,
    Optional<QuoteInContext> quote,
    List<Message> blocks,
    List<Relative> relatives,
    Optional<Message> stale,
    Optional<Message> revisitDue)
    implements JsonForm {
  @Override
  public Tree json() {
    Entry entry = card.entry();
    return card.json()
        .put("version", version)
        .put("instruction", entry.instruction())
        .put("rejected", entry.alternatives().stream().map(Dossier::option).toList())
        .put("revisit_when", entry.revisit().when())
        .put("forbid", entry.forbid())
        .put("keywords", entry.keywords())
        .put("files", entry.files())
        .put("commits", entry.commits())
        .put("user_said", entry.source().userSaid())
        .put("blocks", blocks)
        .put("relatives", relatives)
        .put("history", EntryEvent.of(entry))
        .putIfAny("quote", quote)
        .putIfAny("stale", stale)
        .putIfAny("revisit_due", revisitDue);
  }

  private static Tree option(Option option) {
    return new Tree().put("what", option.what()).put("reason", option.reason());
  }
}
