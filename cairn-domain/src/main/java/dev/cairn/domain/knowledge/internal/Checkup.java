package dev.cairn.domain.knowledge.internal;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.aging.Flag;
import dev.cairn.domain.aging.StaleDomain;
import dev.cairn.domain.aging.internal.Aging;
import dev.cairn.domain.aging.internal.Condition;
import dev.cairn.domain.check.internal.Rule;
import dev.cairn.domain.format.EntryFormat;
import dev.cairn.domain.handoff.LogLine;
import dev.cairn.domain.handoff.Note;
import dev.cairn.domain.handoff.internal.HandoffSnapshot;
import dev.cairn.domain.memory.Effect;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryType;
import dev.cairn.domain.memory.Origin;
import dev.cairn.domain.memory.internal.Duplicates;
import dev.cairn.domain.secret.internal.Secrets;
import dev.cairn.domain.signal.internal.Placeholders;
import dev.cairn.domain.store.Damage;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What {@code doctor} looks for in the entries. Each finding names its remedy. */
public record Checkup(Inventory inventory) {

  private static final int TOLERABLE_BACKLOG = 5;
  private static final int IDS_NAMED = 5;

  /** The no-gos with no evidence at all: no commit, file or signal. */
  public List<Entry> orphans() {
    return active(
        entry -> entry.rejectsSubject() && entry.source().refs().isEmpty() && !entry.isConfirmed());
  }

  /** The stored entries that still hold a placeholder of the original tool. */
  public List<Entry> withTodos() {
    return inventory.memory().entries().stream().filter(Placeholders::hasTodo).toList();
  }

  /** The stored entries that hold a secret, as an embedder's store may. */
  private List<Entry> withSecrets() {
    return Lists.filter(inventory.stored(), Checkup::holdsSecret);
  }

  public List<Message> findings() {
    List<Message> findings = new ArrayList<>();
    report(
        findings,
        withSecrets(),
        ids ->
            Message.of(
                "A secret is in {0}. Remove it with `cairn memory edit`, and revoke it.", ids));
    report(findings, stagedWithSecrets(), Checkup::secretInFile);
    report(
        findings,
        Lists.map(inventory.duplicates(), Duplicates::kept),
        ids ->
            Message.of("{0} recorded more than once. `cairn doctor --fix` joins the copies.", ids));
    report(
        findings,
        withTodos(),
        ids ->
            Message.of(
                "[TODO] placeholders are in {0}. `cairn doctor --fix` replaces them with what was said.",
                ids));
    report(
        findings,
        orphans(),
        ids ->
            Message.of(
                "No evidence backs the no-go {0}. Use `cairn memory confirm` or `cairn memory archive`.",
                ids));
    report(
        findings,
        active(Checkup::rejectsNothing),
        ids ->
            Message.of(
                "No rejected alternative is named by the decision {0}. Add one with `cairn memory edit ID --rejected`.",
                ids));
    inventory.active().forEach(entry -> findings.addAll(unreadableRules(entry)));
    int backlog = inventory.pending().size();
    if (backlog > TOLERABLE_BACKLOG) {
      findings.add(Message.of("{0} items wait for review. Run `cairn review`.", backlog));
    }
    return findings;
  }

  public List<Message> findings(Aging aging, List<StaleDomain> staleDomains) {
    List<Message> findings = new ArrayList<>();
    for (Flag due : Flag.among(inventory.active(), aging.revisit())) {
      findings.add(
          Message.of(
              "Revisit {0} ({1}): {2}. Supersede it, archive it, or edit its condition.",
              due.entry().id(), Text.excerpt(due.entry().subject(), 60), due.why()));
    }
    List<Flag> stale = Flag.among(inventory.active(), aging.stale());
    for (Flag flag : Lists.first(stale, IDS_NAMED)) {
      findings.add(
          Message.of(
              "{0} is stale: {1}. Use `cairn memory confirm` or `cairn memory archive`.",
              flag.entry().id(), flag.why()));
    }
    report(
        findings,
        stale.stream().skip(IDS_NAMED).map(Flag::entry).toList(),
        ids -> Message.of("Also stale: {0}.", ids));
    if (!staleDomains.isEmpty()) {
      String names =
          staleDomains.stream().map(StaleDomain::domain).collect(Collectors.joining(", "));
      findings.add(
          Message.of(
              "Nothing was added or confirmed for three months in: {0}. Confirm the entries that still hold.",
              names));
    }
    return findings;
  }

  public static List<Message> findings(HandoffSnapshot handoff) {
    List<Message> findings = Lists.map(handoff.damage(), Damage::describe);
    findings.addAll(handoff.findings());
    Map<String, Stream<String>> texts = new LinkedHashMap<>();
    texts.put("NOW.md", handoff.now().map(Note::text).stream());
    texts.put("STATE.md", handoff.state().map(Note::text).stream());
    texts.put(handoff.logLocation(), handoff.log().stream().map(LogLine::text));
    texts.forEach(
        (file, lines) -> {
          if (lines.anyMatch(Checkup::holdsSecret)) {
            findings.add(secretInFile(file));
          }
        });
    return findings;
  }

  /** Adds one finding for all the entries that share a fault, naming the first few. */
  static void report(
      List<Message> findings, List<Entry> entries, Function<Message, Message> finding) {
    if (!entries.isEmpty()) {
      String ids =
          entries.stream().limit(IDS_NAMED).map(Entry::id).collect(Collectors.joining(", "));
      int more = entries.size() - IDS_NAMED;
      findings.add(
          finding.apply(
              more > 0 ? Message.of("{0} and {1} more", ids, more) : Message.verbatim(ids)));
    }
  }

  private static Message secretInFile(Object place) {
    return Message.of("A secret is in {0}. Remove it from the file, and revoke it.", place);
  }

  private List<Entry> stagedWithSecrets() {
    Stream<Entry> items =
        inventory.staged().stream().map(item -> item.draft().toBuilder().id(item.id()).build());
    Stream<Entry> signals =
        inventory.memory().signals().stream().map(signal -> signal.draft(signal.id()));
    return Stream.concat(items, signals).filter(Checkup::holdsSecret).toList();
  }

  private List<Entry> active(Predicate<Entry> faulty) {
    return inventory.active().stream().filter(faulty).toList();
  }

  private static boolean rejectsNothing(Entry entry) {
    return entry.type() == EntryType.DECISION
        && entry.effect() == Effect.PREFER_APPROACH
        && entry.origin() != Origin.ADR
        && entry.rejected().isEmpty();
  }

  private static List<Message> unreadableRules(Entry entry) {
    List<Message> problems = new ArrayList<>(Rule.storedIn(entry).problems());
    for (String condition : entry.revisit().when()) {
      try {
        Condition.refuseIfMalformed(condition);
      } catch (CairnException e) {
        problems.add(Message.of("{0}: {1}", entry.id(), e.explanation()));
      }
    }
    return problems;
  }

  private static boolean holdsSecret(@Nullable Object value) {
    if (value instanceof Entry entry) {
      return holdsSecret(EntryFormat.write(entry).toMap());
    } else if (value instanceof Map<?, ?> map) {
      return holdsSecret(map.values());
    } else if (value instanceof Collection<?> items) {
      return items.stream().anyMatch(Checkup::holdsSecret);
    }
    return value instanceof String text && !Secrets.redact(text).kinds().isEmpty();
  }
}
