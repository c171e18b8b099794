package dev.cairn.domain.knowledge.internal;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.aging.Flag;
import dev.cairn.domain.history.Lesson;
import dev.cairn.domain.history.internal.MinedLessons;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.internal.Duplicates;
import dev.cairn.domain.signal.internal.Placeholders;
import dev.cairn.domain.stage.Phase;
import dev.cairn.domain.stage.Stage;
import dev.cairn.domain.store.Memory;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Text;
import dev.cairn.domain.trust.StagedEntry;
import dev.cairn.domain.trust.internal.Candidates;
import dev.cairn.domain.trust.internal.PolicyRules;
import dev.cairn.domain.trust.internal.TrustRouter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One state of a store, joined with what history teaches: placeholders are repaired, duplicates are
 * one entry, overturned lessons are gone, and those that a scan would write are there already.
 */
public final class Inventory {

  private final Memory memory;
  private final Optional<MinedLessons> learned;
  private final List<Entry> stored;
  private final List<StagedEntry> staged;
  private final List<Flag> overturned;
  private final List<Entry> standing;
  private final UnsavedLessons harvest;
  private final List<Entry> active;
  private volatile @Nullable List<Entry> candidates;

  public Inventory(Memory memory, Optional<MinedLessons> learned) {
    this.memory = memory;
    this.learned = learned;
    Placeholders placeholders = new Placeholders(memory.signals());
    List<Entry> repaired = new ArrayList<>(memory.entries().size());
    List<Entry> unshaken = new ArrayList<>(memory.entries().size());
    List<Flag> shaken = new ArrayList<>();
    Set<String> gone = new HashSet<>();
    for (Entry saved : memory.entries()) {
      Entry entry = placeholders.repair(saved);
      repaired.add(entry);
      Optional<Message> why = whyOverturned(entry, learned);
      if (why.isPresent()) {
        shaken.add(new Flag(entry, why.get()));
      }
      if (why.isPresent() && !entry.isConfirmed()) {
        gone.add(entry.id());
      } else if (entry.isActive()) {
        unshaken.add(entry);
      }
    }
    stored = Collections.unmodifiableList(repaired);
    standing = Collections.unmodifiableList(unshaken);
    overturned = List.copyOf(shaken);
    staged = repair(memory.staged(), placeholders);
    List<Entry> joined = Duplicates.joined(standing);
    List<Lesson> lessons = learned.isPresent() ? learned.get().lessons() : List.of();
    harvest = UnsavedLessons.of(lessons, stored, gone, staged, memory.policy(), joined);
    active = concat(joined, harvest.entries());
  }

  public Memory memory() {
    return memory;
  }

  public Optional<MinedLessons> learned() {
    return learned;
  }

  /** The entries in the store, of every status. */
  public List<Entry> stored() {
    return stored;
  }

  /** The entries that bind. */
  public List<Entry> active() {
    return active;
  }

  /** The entries that bind and all the other standing lessons, as {@code check} needs them. */
  public List<Entry> withAllLessons() {
    Stream<Entry> doubted = harvest.staged().stream().map(StagedEntry::draft);
    return Stream.of(active.stream(), doubted, harvest.background().stream())
        .flatMap(entries -> entries)
        .toList();
  }

  /** The stored entries of every status, and the lessons that are only in the cache. */
  public List<Entry> searchable() {
    return Stream.of(stored, harvest.entries(), harvest.background())
        .flatMap(List::stream)
        .toList();
  }

  public List<StagedEntry> staged() {
    return staged;
  }

  public List<StagedEntry> pending() {
    if (staged.isEmpty()) {
      return staged;
    }
    return staged.stream()
        .filter(StagedEntry::isPending)
        .sorted(Comparator.comparing(StagedEntry::createdAt))
        .toList();
  }

  public List<Entry> candidates() {
    List<Entry> known = candidates;
    if (known == null) {
      known = Candidates.of(stored, concat(staged, harvest.staged()), memory.signals());
      candidates = known;
    }
    return known;
  }

  /** The lessons that are not in the store, by what a scan does with them. */
  public UnsavedLessons harvest() {
    return harvest;
  }

  /** The active entries from Git that history has since overturned. */
  public List<Flag> overturned() {
    return overturned;
  }

  public List<Duplicates> duplicates() {
    return Duplicates.among(standing);
  }

  /** The stage in force: the config's, else a confirmed one, else what history suggests. */
  public Stage stage() {
    Optional<Phase> override =
        memory.config().isPresent() ? memory.config().get().stageOverride() : Optional.empty();
    if (override.isPresent()) {
      return StageChange.overridden(override.get());
    }
    Stage saved = memory.stage().orElse(Stage.INITIAL);
    return saved.isConfirmed() || learned.isEmpty() ? saved : learned.get().stage();
  }

  /** This store beside an earlier state of history, whose lessons no scan had retired yet. */
  public Inventory asOf(MinedLessons then) {
    List<Entry> entries =
        memory.entries().stream().filter(entry -> !Retirement.isRetired(entry)).toList();
    return new Inventory(
        new Memory(
            memory.revision(),
            memory.config(),
            memory.stage(),
            entries,
            memory.staged(),
            memory.signals(),
            memory.sessions(),
            memory.damage()),
        Optional.of(then));
  }

  /** Equal for two inventories only if they hold the same entries, candidates and lessons. */
  public String revision() {
    return memory.revision() + "/" + (learned.isPresent() ? learned.get().revision() : "");
  }

  /** A stored entry, or a lesson that is only in the cache. */
  public Optional<Entry> find(String id) {
    return withId(stored, id).or(() -> withId(withAllLessons(), id));
  }

  /** Like {@link #find}, but refuses an unknown id. */
  public Entry entry(String id) {
    return find(id)
        .orElseThrow(
            () ->
                new CairnException(
                    CairnException.Code.NOT_FOUND,
                    Message.of(
                        "No entry has the id \"{0}\". See `cairn memory list`.",
                        Text.excerpt(id, 80))));
  }

  public Optional<StagedEntry> pending(String id) {
    return pending().stream().filter(item -> item.id().equals(id)).findFirst();
  }

  /** Whether an item with this id was ever staged, whatever became of it. */
  public boolean hasStaged(String id) {
    return staged.stream().anyMatch(item -> item.id().equals(id));
  }

  public TrustRouter router(Predicate<String> wasServed) {
    return new TrustRouter(
        new PolicyRules(memory.policy()), active, staged, memory.signals(), wasServed);
  }

  private static Optional<Entry> withId(List<Entry> entries, String id) {
    return entries.stream().filter(entry -> entry.id().equals(id)).findFirst();
  }

  private static Optional<Message> whyOverturned(Entry entry, Optional<MinedLessons> learned) {
    return learned.isPresent() && entry.isActive() && UnsavedLessons.isFromGit(entry)
        ? learned.get().overturned(entry)
        : Optional.empty();
  }

  private static List<StagedEntry> repair(List<StagedEntry> items, Placeholders placeholders) {
    List<StagedEntry> repaired = new ArrayList<>();
    for (StagedEntry item : items) {
      repaired.add(item.isPending() ? item.with(placeholders.repair(item.draft())) : item);
    }
    return List.copyOf(repaired);
  }

  private static <T> List<T> concat(List<T> first, List<T> second) {
    if (second.isEmpty()) {
      return first;
    }
    List<T> both = new ArrayList<>(first);
    both.addAll(second);
    return Collections.unmodifiableList(both);
  }
}
