package dev.cairn.domain.aging.internal;

import dev.cairn.domain.aging.StaleDomain;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Health;
import dev.cairn.domain.memory.Origin;
import dev.cairn.domain.memory.Revisit;
import dev.cairn.domain.repository.Dependency;
import dev.cairn.domain.repository.internal.Checkout;
import dev.cairn.domain.stage.Phase;
import dev.cairn.domain.stage.Stage;
import dev.cairn.domain.store.Cache;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Notices the entries and domains that deserve a second thought. */
public record AgingRules(Checkout checkout, Cache cache, Clock clock) {

  private static final int QUIET_MONTHS = 3;

  /**
   * Asks the checkout only what these entries make necessary, and each thing once.
   *
   * @param droppedToCommit the dependencies that the project no longer has, each with the commit
   *     that removed it
   * @param revision equal only for equal entries; empty if nobody knows
   */
  public Aging assess(
      List<Entry> active, Phase phase, Map<Dependency, String> droppedToCommit, String revision) {
    Map<String, Message> stale = new HashMap<>();
    Map<String, Message> revisit = new HashMap<>();
    Map<String, Optional<Message>> verdicts = new HashMap<>();
    GoneFiles files = new GoneFiles(checkout, clock.instant());
    DroppedChoices choices = new DroppedChoices(checkout, droppedToCommit);
    LostCitations citations = new LostCitations(checkout, cache);
    UnnotedCitations unnoted = new UnnotedCitations(active, revision, cache);
    for (Entry entry : active) {
      files.consider(entry);
      citations.consider(entry, unnoted);
      choices.consider(entry);
      if (entry.health().state() == Health.State.STALE) {
        stale.put(entry.id(), markedStale(entry.health()));
      }
      Optional<Message> due = due(entry.revisit(), phase, verdicts);
      if (due.isPresent()) {
        revisit.put(entry.id(), due.get());
      }
    }
    unnoted.save();
    Map<String, Message> gone = files.stale();
    gone.keySet().removeAll(citations.moved().keySet());
    stale.putAll(gone);
    stale.putAll(citations.stale());
    stale.putAll(choices.stale());
    Map<String, List<String>> moved = new TreeMap<>(files.renamed());
    moved.putAll(citations.moved());
    return new Aging(
        Collections.unmodifiableMap(stale),
        Collections.unmodifiableMap(revisit),
        moved,
        citations.cites());
  }

  /**
   * Adds the marks of entries that were written in another repository. Its files, packages and
   * people are not this one's, so only a stored mark or a date speaks of them.
   */
  public Aging withInherited(Aging aging, List<Entry> inherited) {
    if (inherited.isEmpty()) {
      return aging;
    }
    Map<String, Message> stale = new HashMap<>(aging.stale());
    Map<String, Message> revisit = new HashMap<>(aging.revisit());
    Map<String, Optional<Message>> verdicts = new HashMap<>();
    for (Entry entry : inherited) {
      if (entry.health().state() == Health.State.STALE) {
        stale.put(entry.id(), markedStale(entry.health()));
      }
      Revisit own = entry.revisit();
      if (!own.when().isEmpty() || own.state() != Revisit.State.NOT_MET) {
        Revisit dated = new Revisit(Lists.filter(own.when(), AgingRules::isDate), own.state());
        due(dated, Stage.INITIAL.phase(), verdicts).ifPresent(why -> revisit.put(entry.id(), why));
      }
    }
    return new Aging(stale, revisit, aging.moved(), aging.cites());
  }

  private static boolean isDate(String condition) {
    return Condition.parse(condition).filter(it -> it.topic() == Condition.Topic.DATE).isPresent();
  }

  /**
   * The domains with no new or confirmed entry for three months, the longest quiet first. Lessons
   * from Git bear the dates of their commits, so they alone make no domain stale.
   */
  public List<StaleDomain> staleDomains(List<Entry> active) {
    Map<String, Instant> latest = new TreeMap<>();
    Set<String> tended = new HashSet<>();
    for (Entry entry : active) {
      // A record bears its own date, so importing old ones would leave this domain stale at once.
      boolean undated = entry.createdAt().equals(Instant.EPOCH) && entry.confirmedAt().isEmpty();
      if (undated
          || (entry.origin() == Origin.ADR && entry.domain().equals(Entry.UNKNOWN_DOMAIN))) {
        continue;
      }
      if (entry.origin() != Origin.GIT) {
        tended.add(entry.domain());
      }
      Instant touched =
          entry.confirmedAt().filter(entry.createdAt()::isBefore).orElse(entry.createdAt());
      latest.merge(entry.domain(), touched, (one, other) -> one.isAfter(other) ? one : other);
    }
    Instant limit = clock.instant().atOffset(ZoneOffset.UTC).minusMonths(QUIET_MONTHS).toInstant();
    return latest.entrySet().stream()
        .filter(domain -> tended.contains(domain.getKey()) && domain.getValue().isBefore(limit))
        .map(domain -> new StaleDomain(domain.getKey(), domain.getValue()))
        .sorted(Comparator.comparing(StaleDomain::lastUpdated))
        .toList();
  }

  private Optional<Message> due(
      Revisit revisit, Phase phase, Map<String, Optional<Message>> verdicts) {
    for (String condition : revisit.when()) {
      Optional<Message> verdict = verdicts.computeIfAbsent(condition, text -> verdict(text, phase));
      if (verdict.isPresent()) {
        return verdict;
      }
    }
    return revisit.state() == Revisit.State.NOT_MET
        ? Optional.empty()
        : Optional.of(noted(revisit));
  }

  private Optional<Message> verdict(String text, Phase phase) {
    return Condition.parse(text)
        .flatMap(condition -> condition.figure(checkout, phase, clock))
        .map(figure -> Message.of("{0} holds: {1}", Text.oneLine(text), figure));
  }

  private static Message noted(Revisit revisit) {
    Message noted =
        revisit.state() == Revisit.State.MET
            ? Message.of("its revisit conditions are met")
            : Message.of("its revisit conditions may be met");
    List<String> when = revisit.when().stream().filter(text -> !text.startsWith("[TODO")).toList();
    return when.isEmpty()
        ? noted
        : Message.of("{0}: {1}", noted, Text.excerpt(String.join("; ", when), 120));
  }

  private static Message markedStale(Health health) {
    return health.reason().isBlank()
        ? Message.of("it is marked as stale")
        : Message.verbatim(Text.excerpt(health.reason(), 120));
  }
}
