package dev.cairn.application;

import dev.cairn.domain.aging.internal.Aging;
import dev.cairn.domain.browse.Card;
import dev.cairn.domain.browse.CardPage;
import dev.cairn.domain.browse.EntryQuery;
import dev.cairn.domain.browse.Milestone;
import dev.cairn.domain.browse.Overlap;
import dev.cairn.domain.browse.QuoteInContext;
import dev.cairn.domain.browse.Relative;
import dev.cairn.domain.browse.TrailSummary;
import dev.cairn.domain.browse.internal.CardIndex;
import dev.cairn.domain.browse.internal.Cards;
import dev.cairn.domain.browse.internal.Chronicle;
import dev.cairn.domain.browse.internal.EntryVersion;
import dev.cairn.domain.browse.internal.Overlaps;
import dev.cairn.domain.browse.internal.Publication;
import dev.cairn.domain.browse.internal.QuoteContexts;
import dev.cairn.domain.browse.internal.Relatives;
import dev.cairn.domain.evidence.internal.EvidenceFeed;
import dev.cairn.domain.knowledge.internal.Inventory;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.recall.ContextReply;
import dev.cairn.domain.recall.ContextRequest;
import dev.cairn.domain.recall.ServedEntry;
import dev.cairn.domain.recall.internal.Knowledge;
import dev.cairn.domain.text.Json;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.trail.Todo;
import dev.cairn.domain.trail.internal.Trail;
import dev.cairn.domain.trail.internal.Trails;
import dev.cairn.ports.result.DecisionLog;
import dev.cairn.ports.result.Dossier;
import dev.cairn.ports.result.Rehearsal;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Shows a person the memory. Nothing here counts as having told an agent. */
final class BrowsingService {
  private static final int RECENT_TRAILS = 5;

  /** The index, with what it was made of. */
  private record Indexed(String revision, CardIndex index) {}

  private final MemoryTransactions memory;
  private final KnowledgeBase known;
  private final EvidenceFeed evidence;
  private final RecallService recall;
  private final ProjectPorts project;
  private final SharedPorts shared;
  private volatile @Nullable Indexed indexed;

  BrowsingService(
      MemoryTransactions memory,
      KnowledgeBase known,
      EvidenceFeed evidence,
      RecallService recall,
      ProjectPorts project,
      SharedPorts shared) {
    this.memory = memory;
    this.known = known;
    this.evidence = evidence;
    this.recall = recall;
    this.project = project;
    this.shared = shared;
  }

  CardPage browse(EntryQuery query) {
    project.location().intake().question("words", query.words());
    Inventory inventory = memory.read();
    Knowledge knowledge = known.knowledge(inventory);
    String revision = knowledge.revision() + knowledge.aging().stale().keySet().hashCode();
    Indexed current = indexed;
    if (current == null || !current.revision().equals(revision)) {
      List<Card> cards = Lists.map(inventory.searchable(), new Cards(knowledge)::of);
      current = new Indexed(revision, new CardIndex(cards));
      indexed = current;
    }
    return current.index().find(query, inventory.skippedFiles());
  }

  Dossier dossier(String id) {
    Inventory inventory = memory.read();
    Knowledge knowledge = known.knowledge(inventory);
    Cards cards = new Cards(knowledge);
    Card card =
        inventory
            .awaitingReview(id)
            .map(item -> new Card(item.draft(), Card.State.STAGED))
            .or(
                () ->
                    Lists.find(inventory.candidates(), it -> it.id().equals(id))
                        .map(it -> new Card(it, Card.State.STAGED)))
            .orElseGet(() -> cards.of(inventory.entry(id)));
    Entry entry = card.entry();
    Relatives relatives = new Relatives(inventory.searchable(), cards);
    List<Entry> rivals = entry.isActive() && card.isOwn() ? inventory.active() : List.of();
    return dossier(
        card,
        knowledge.aging(),
        QuoteContexts.of(
            entry,
            knowledge.aging(),
            project.checkout().files(),
            () -> evidence.checked(List.of()).gathered()),
        Lists.concat(relatives.rivals(entry, rivals, shared.stemmer()), relatives.lineage(entry)));
  }

  List<Milestone> timeline() {
    Inventory inventory = memory.read();
    List<Entry> entries = inventory.searchable();
    Cards cards = new Cards(known.knowledge(inventory));
    return timeline(entries, cards, new Relatives(entries, cards));
  }

  DecisionLog decisionLog() {
    Inventory inventory = memory.read();
    Knowledge knowledge = known.knowledge(inventory);
    Aging aging = knowledge.aging();
    Cards cards = new Cards(knowledge);
    List<Entry> entries = Publication.of(inventory.searchable());
    Relatives relatives = new Relatives(entries, cards);
    return new DecisionLog(
        knowledge.project(),
        Lists.map(
            entries,
            it ->
                dossier(cards.of(it), aging, QuoteContexts.bare(it, aging), relatives.lineage(it))),
        timeline(entries, cards, relatives));
  }

  Rehearsal rehearse(ContextRequest given) {
    ContextRequest request = recall.admitted(given);
    ContextReply reply = recall.unnoted(request);
    Overlaps task = new Overlaps(request, shared.stemmer());
    Inventory inventory = memory.read();
    Set<String> served = new HashSet<>(Lists.map(reply.entries(), ServedEntry::id));
    Map<String, List<Overlap>> overlaps = new HashMap<>();
    for (Entry entry : Lists.concat(inventory.candidates(), inventory.withAllLessons())) {
      if (served.contains(entry.id())) {
        overlaps.put(entry.id(), task.with(entry));
      }
    }
    reply.evidence().forEach(passage -> overlaps.put(passage.id(), task.with(passage)));
    String text = Json.write(reply.json(), shared.language());
    return new Rehearsal(reply, text, shared.tokens().count(text), overlaps);
  }

  List<TrailSummary> trails() {
    return new Trails(project.sessions().files())
        .latest(RECENT_TRAILS, shared.clock().instant()).stream()
            .filter(trail -> !trail.isBlank())
            .map(BrowsingService::summary)
            .toList();
  }

  String revision() {
    return Long.toHexString(Ids.hash(memory.read().revision() + project.checkout().historyMark()));
  }

  private List<Milestone> timeline(List<Entry> entries, Cards cards, Relatives relatives) {
    return Chronicle.of(Lists.map(entries, cards::of), relatives, project.checkout());
  }

  private static Dossier dossier(
      Card card, Aging aging, Optional<QuoteInContext> quote, List<Relative> relatives) {
    Entry entry = card.entry();
    return new Dossier(
        card,
        EntryVersion.of(entry),
        quote,
        entry.isActive() ? EntryService.enforcement(entry).blocks() : List.of(),
        relatives,
        Optional.ofNullable(aging.stale().get(entry.id())),
        Optional.ofNullable(aging.revisit().get(entry.id())));
  }

  private static TrailSummary summary(Trail trail) {
    return new TrailSummary(
        trail.agent(),
        trail.branch(),
        trail.seenAt(),
        trail.conversation().goal(),
        trail.conversation().answer(),
        trail.tools().files(),
        Lists.map(trail.todos().open(), Todo::text),
        trail.brokeOff());
  }
}
