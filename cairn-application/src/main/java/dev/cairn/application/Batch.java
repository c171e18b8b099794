package dev.cairn.application;

import dev.cairn.domain.knowledge.internal.Inventory;
import dev.cairn.domain.knowledge.internal.Reversal;
import dev.cairn.domain.knowledge.internal.Settlement;
import dev.cairn.domain.knowledge.internal.WorktreeCopies;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Status;
import dev.cairn.domain.memory.internal.Signature;
import dev.cairn.domain.signal.Signal;
import dev.cairn.domain.stage.Stage;
import dev.cairn.domain.store.Config;
import dev.cairn.domain.store.Memory;
import dev.cairn.domain.store.MemoryStore;
import dev.cairn.domain.store.SessionRecord;
import dev.cairn.domain.trust.StagedEntry;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/** The records that one use case means to save. Of two with one id, the later counts. */
final class Batch {
  private final Map<String, Entry> entries = new LinkedHashMap<>();
  private final Map<String, Signal> signals = new LinkedHashMap<>();
  private final Map<String, StagedEntry> staged = new LinkedHashMap<>();
  private final List<Consumer<MemoryStore.Writer>> others = new ArrayList<>();
  private final List<Entry> withdrawn = new ArrayList<>();
  private boolean setsStage;
  private boolean extending;

  void save(Entry entry) {
    entries.put(entry.id(), entry);
  }

  void save(StagedEntry item) {
    staged.put(item.id(), item);
  }

  void save(Signal signal) {
    signals.put(signal.id(), signal);
  }

  void save(SessionRecord session) {
    others.add(writer -> writer.save(session));
  }

  /** Asks the store to keep apart what the entries gain, as other branches may add to them too. */
  void asAdditions() {
    extending = true;
  }

  /** The question goes first, so that a crash loses neither side. */
  void save(Settlement settlement) {
    others.add(
        writer -> {
          settlement.question().ifPresent(writer::save);
          writer.settle(settlement.conflict(), settlement.entry());
        });
  }

  void save(Config config) {
    others.add(writer -> writer.save(config));
  }

  void save(Stage stage) {
    others.add(writer -> writer.save(stage));
    setsStage = true;
  }

  /** Deletes an entry, or archives it in a store that cannot. */
  void withdraw(Entry entry) {
    withdrawn.add(entry);
  }

  Reversal.Touched touched() {
    return new Reversal.Touched(
        Set.copyOf(entries.keySet()), Set.copyOf(staged.keySet()), setsStage);
  }

  /** Signs what the entries so far change in the standing of those in {@code before}. */
  void sign(Signature signature, Inventory before) {
    List<Entry> written = List.copyOf(entries.values());
    entries.replaceAll((id, entry) -> signature.on(before.find(id), entry, written));
  }

  List<StagedEntry> copies(String worktree) {
    return WorktreeCopies.of(entries.values(), staged.values(), worktree);
  }

  boolean isEmpty() {
    return entries.isEmpty()
        && signals.isEmpty()
        && staged.isEmpty()
        && others.isEmpty()
        && withdrawn.isEmpty();
  }

  /** The memory with the entries, items and signals that are to be saved so far. */
  Memory appliedTo(Memory memory) {
    return memory.with(
        overlaid(memory.entries(), Entry::id, entries),
        overlaid(memory.staged(), StagedEntry::id, staged),
        overlaid(memory.signals(), Signal::id, signals));
  }

  /** Items go last: one that is marked accepted then always has its entry or its stage. */
  void writeTo(MemoryStore.Writer writer) {
    if (extending && !entries.isEmpty()) {
      writer.extendAll(List.copyOf(entries.values()));
    } else if (!entries.isEmpty()) {
      writer.saveAll(List.copyOf(entries.values()));
    }
    signals.values().forEach(writer::save);
    others.forEach(save -> save.accept(writer));
    staged.values().forEach(writer::save);
    for (Entry entry : withdrawn) {
      if (!writer.deleteEntry(entry.id())) {
        writer.save(entry.toBuilder().status(Status.ARCHIVED).build());
      }
    }
  }

  private static <T> List<T> overlaid(List<T> old, Function<T, String> id, Map<String, T> saved) {
    Map<String, T> all = new LinkedHashMap<>();
    old.forEach(record -> all.put(id.apply(record), record));
    all.putAll(saved);
    return List.copyOf(all.values());
  }
}
