package dev.cairn.domain.knowledge.internal;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.aging.Flag;
import dev.cairn.domain.history.internal.MinedLessons;
import dev.cairn.domain.knowledge.internal.lesson.GitLessons;
import dev.cairn.domain.knowledge.internal.lesson.LessonSet;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.internal.Duplicates;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.memory.internal.Lifecycle;
import dev.cairn.domain.memory.internal.Prohibitions;
import dev.cairn.domain.signal.internal.Placeholders;
import dev.cairn.domain.stage.Phase;
import dev.cairn.domain.stage.Stage;
import dev.cairn.domain.store.Cache;
import dev.cairn.domain.store.Config;
import dev.cairn.domain.store.Damage;
import dev.cairn.domain.store.Memory;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import dev.cairn.domain.trust.StagedEntry;
import dev.cairn.domain.trust.internal.Candidates;
import dev.cairn.domain.trust.internal.PolicyRules;
import dev.cairn.domain.trust.internal.TrustRouter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One state of a project's store, joined with the layers under it and with what its sources teach:
 * placeholders are repaired, prohibitions are rejections, duplicates are one entry, overturned
 * lessons are gone, and those that a scan would write are there already.
 */
public final class Inventory {
  private static final int FILES_NAMED = 5;

  private final List<Layer> layers;
  private final List<LessonSet> sources;
  private final Memory memory;
  private final List<Entry> stored;
  private final List<StagedEntry> staged;
  private final List<Flag> overturned = new ArrayList<>();
  private final List<Entry> standing = new ArrayList<>();
  private final UnsavedLessons unsaved;
  private final List<Entry> active;
  private final LayerStack stack;
  private final List<StagedEntry> copies;
  private final List<StagedEntry> offered;
  private volatile @Nullable List<Entry> candidates;

  /** The first layer is the project's own store. */
  public Inventory(List<Layer> layers, List<LessonSet> sources) {
    this(layers, sources, List.of(), Cache.NONE);
  }

  /**
   * The same for what was read and not planned, whose revisions can key a cache.
   *
   * @param copies of what was recorded in linked worktrees
   */
  public Inventory(
      List<Layer> layers, List<LessonSet> sources, List<StagedEntry> copies, Cache cache) {
    this.copies = copies;
    this.layers = layers;
    this.sources = sources;
    memory = layers.get(0).memory();
    Placeholders placeholders = new Placeholders(memory.signals());
    stored = Collections.unmodifiableList(Lists.map(memory.entries(), placeholders::repair));
    staged =
        Lists.map(
            memory.staged(),
            item -> item.isPending() ? item.with(placeholders.repair(item.draft())) : item);
    offered = copies.isEmpty() ? copies : WorktreeCopies.offered(copies, stored, staged);
    Set<String> gone = new HashSet<>();
    for (Entry entry : stored) {
      Optional<Message> why = whyOverturned(entry, sources);
      if (why.isPresent()) {
        overturned.add(new Flag(entry, why.get()));
      }
      if (why.isPresent() && !entry.isConfirmed()) {
        gone.add(entry.id());
      } else if (entry.isActive()) {
        standing.add(Prohibitions.understood(entry));
      }
    }
    List<Entry> entries = Collections.unmodifiableList(Duplicates.joined(standing));
    UnsavedLessons lacking = UnsavedLessons.NONE;
    for (LessonSet source : sources) {
      UnsavedLessons more = UnsavedLessons.of(source, stored, gone, staged, memory, entries);
      lacking = lacking.and(more);
      entries = Lists.concat(entries, more.entries());
    }
    unsaved = lacking;
    active = entries;
    stack =
        below().isEmpty()
            ? new LayerStack(active, List.of())
            : LayerStack.of(active, stored, below(), cache, revision());
  }

  /** Stores, layers and feeds give the same objects for as long as nothing changes. */
  @SuppressWarnings("ReferenceEquality") // comparing the contents would cost what this saves
  public boolean isOf(
      List<Layer> otherLayers, List<LessonSet> otherSources, List<StagedEntry> otherCopies) {
    boolean same = sources.size() == otherSources.size() && layers.size() == otherLayers.size();
    for (int i = 0; same && i < sources.size(); i++) {
      same = sources.get(i) == otherSources.get(i);
    }
    for (int i = 0; same && i < layers.size(); i++) {
      same = layers.get(i).memory() == otherLayers.get(i).memory();
    }
    return same && (copies == otherCopies || (copies.isEmpty() && otherCopies.isEmpty()));
  }

  /** The same layers and sources beside another state of the project's store. */
  public Inventory with(Memory changed) {
    Layer own = new Layer(layers.get(0).name(), changed);
    return new Inventory(Lists.concat(List.of(own), below()), sources);
  }

  /** The same layers beside other lessons. */
  public Inventory with(List<LessonSet> lessons) {
    return new Inventory(layers, lessons);
  }

  /** The project's own store. */
  public Memory memory() {
    return memory;
  }

  /** Empty until the history has been mined here. */
  public Optional<MinedLessons> history() {
    return !sources.isEmpty() && sources.get(0) instanceof GitLessons git
        ? Optional.of(git.mined())
        : Optional.empty();
  }

  /** The layers under the project's own store. */
  public List<Layer> below() {
    return layers.subList(1, layers.size());
  }

  /** The layers, and the files of any layer, that were skipped. */
  public List<Damage> damage() {
    List<Damage> damage = new ArrayList<>(memory.damage());
    for (Layer layer : below()) {
      damage.addAll(layer.damage());
    }
    return damage;
  }

  /** What every reply says: the files of any layer that were skipped. */
  public List<Message> skippedFiles() {
    List<Damage> damage = damage();
    List<Message> named = Lists.map(Lists.first(damage, FILES_NAMED), Damage::describe);
    int more = damage.size() - named.size();
    return more == 0
        ? named
        : Lists.concat(
            named,
            List.of(Message.of("{0} more files were skipped; `cairn doctor` lists them.", more)));
  }

  /** The entries in the store, of every status. */
  public List<Entry> stored() {
    return stored;
  }

  /** The project's own entries that bind, which are those that a write may change. */
  public List<Entry> active() {
    return active;
  }

  /** The entries of every layer that bind. */
  public List<Entry> binding() {
    return stack.binding();
  }

  /** The entries of the other layers that bind. */
  public List<Entry> inherited() {
    return binding().subList(active.size(), binding().size());
  }

  public List<Overruling> overrulings() {
    return stack.overrulings();
  }

  /** What keeps a layer's entry from binding, if anything does. */
  public Optional<Overruling> overruling(String id) {
    return Lists.find(overrulings(), it -> it.holds() && it.lower().id().equals(id));
  }

  /** What a reply that serves these entries must say of those that they override. */
  public List<Message> overriddenBy(Collection<String> ids) {
    List<Message> remarks = new ArrayList<>();
    for (Overruling overruling : overrulings()) {
      if (ids.contains(overruling.higher().id())) {
        overruling.remark().ifPresent(remarks::add);
      }
    }
    return remarks;
  }

  /** The entries that bind and all the other standing lessons, as {@code check} needs them. */
  public List<Entry> withAllLessons() {
    List<Entry> doubted = Lists.map(unsaved.staged(), StagedEntry::draft);
    return Lists.concat(binding(), Lists.concat(doubted, unsaved.background()));
  }

  /** The stored entries of every status, the unsaved lessons, and what other layers add. */
  public List<Entry> searchable() {
    List<Entry> unstored = Lists.concat(unsaved.entries(), unsaved.background());
    return Lists.concat(Lists.concat(stored, unstored), inherited());
  }

  public List<StagedEntry> staged() {
    return staged;
  }

  public List<StagedEntry> pending() {
    List<StagedEntry> pending = Lists.filter(staged, StagedEntry::isPending);
    pending.sort((one, other) -> one.createdAt().compareTo(other.createdAt()));
    return pending;
  }

  /**
   * Also the lessons that a scan would stage and what worktrees offer, since replies show them as
   * candidates.
   */
  public List<StagedEntry> awaitingReview() {
    return Lists.concat(pending(), unstored());
  }

  public Optional<StagedEntry> awaitingReview(String id) {
    return Lists.find(awaitingReview(), item -> item.id().equals(id));
  }

  public List<Entry> candidates() {
    List<Entry> known = candidates;
    if (known == null) {
      known = Candidates.of(stored, Lists.concat(staged, unstored()), memory.signals());
      candidates = known;
    }
    return known;
  }

  /** The lessons that are not in the store, by what a scan does with them. */
  public UnsavedLessons unsaved() {
    return unsaved;
  }

  /** The active entries that their source has since overturned. */
  public List<Flag> overturned() {
    return Collections.unmodifiableList(overturned);
  }

  public List<Duplicates> duplicates() {
    return Duplicates.among(standing);
  }

  /** The stage in force: the config's, else a confirmed one, else what history suggests. */
  public Stage stage() {
    Optional<Phase> override = memory.config().flatMap(Config::stageOverride);
    if (override.isPresent()) {
      return StageChange.overridden(override.get());
    }
    Stage saved = memory.stage().orElse(Stage.INITIAL);
    return saved.isConfirmed() ? saved : history().map(MinedLessons::stage).orElse(saved);
  }

  /** This store beside an earlier state of history, whose lessons no scan had retired yet. */
  public Inventory asOf(GitLessons then) {
    List<Entry> entries =
        Lists.filter(
            memory.entries(), entry -> !(Lifecycle.isRetired(entry) && then.taught(entry)));
    List<LessonSet> others = Lists.filter(sources, source -> !(source instanceof GitLessons));
    return with(memory.with(entries, memory.staged(), memory.signals()))
        .with(Lists.concat(List.<LessonSet>of(then), others));
  }

  /** Equal for two inventories only if they hold the same entries, candidates and lessons. */
  public String revision() {
    return String.join("/", Lists.map(layers, layer -> layer.name() + layer.memory().revision()))
        + String.join("/", Lists.map(sources, LessonSet::revision))
        + offeredRevision();
  }

  /** A stored entry, a lesson that is only in the cache, or another layer's entry. */
  public Optional<Entry> find(String id) {
    return Lists.find(Lists.concat(stored, withAllLessons()), entry -> entry.id().equals(id))
        .or(() -> overruling(id).map(Overruling::outcome));
  }

  /** Like {@link #find}, but refuses an unknown id. */
  public Entry entry(String id) {
    return find(id)
        .orElseThrow(
            () ->
                notFound(
                    Message.of(
                        "No entry has the id \"{0}\". See `cairn memory list`.",
                        Text.excerpt(id, 80)),
                    id));
  }

  /** The refusal of an unknown id, which may be that of a record that was skipped. */
  public CairnException notFound(Message refusal, String id) {
    for (Damage skipped : memory.damage()) {
      if (skipped.file().contains("/" + id + ".")) {
        return new CairnException(
            CairnException.Code.DAMAGED,
            Message.of("Cannot read {0}. {1}", skipped.place(), skipped.cause()));
      }
    }
    List<Message> skipped = skippedFiles();
    Message said =
        skipped.isEmpty()
            ? refusal
            : Message.of("{0} It may be in what could not be read.", refusal);
    for (Message file : skipped) {
      said = Message.of("{0} {1}", said, file);
    }
    return new CairnException(CairnException.Code.NOT_FOUND, said);
  }

  /** Like {@link #entry}, for a write: it refuses an entry of another layer. */
  public Entry ownEntry(String id) {
    Entry entry = entry(id);
    if (!Ids.layerOf(id).isEmpty() && !stored.contains(entry)) {
      throw CairnException.refused(
          Message.of(
              "{0} belongs to the layer {1}. Change it there, or have a person override it here with `cairn memory archive {0} --reason TEXT`.",
              id, Ids.layerOf(id)));
    }
    return entry;
  }

  public Optional<StagedEntry> pending(String id) {
    return Lists.find(pending(), item -> item.id().equals(id));
  }

  /** Whether an item with this id was ever staged, whatever became of it. */
  public boolean hasStaged(String id) {
    return Lists.any(staged, item -> item.id().equals(id));
  }

  public TrustRouter router(Predicate<String> wasServed) {
    return new TrustRouter(
        new PolicyRules(memory.policy(), memory.hasDamagedConfig()),
        active,
        staged,
        memory.signals(),
        wasServed);
  }

  /** The items that wait for review without being in the store. */
  private List<StagedEntry> unstored() {
    return Lists.concat(unsaved.staged(), offered);
  }

  private String offeredRevision() {
    StringBuilder text = new StringBuilder();
    for (StagedEntry item : offered) {
      text.append(item.id()).append(item.draft().updatedAt().toEpochMilli());
    }
    return offered.isEmpty() ? "" : Long.toHexString(Ids.hash(text.toString()));
  }

  private static Optional<Message> whyOverturned(Entry entry, List<LessonSet> sources) {
    for (LessonSet source : sources) {
      if (entry.isActive() && source.taught(entry)) {
        return source.overturned(entry);
      }
    }
    return Optional.empty();
  }
}
