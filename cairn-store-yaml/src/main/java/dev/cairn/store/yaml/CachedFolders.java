package dev.cairn.store.yaml;

import dev.cairn.domain.format.internal.RecordCodecs;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.internal.Additions;
import dev.cairn.domain.signal.Signal;
import dev.cairn.domain.stage.Stage;
import dev.cairn.domain.store.Cache;
import dev.cairn.domain.store.Config;
import dev.cairn.domain.store.Contested;
import dev.cairn.domain.store.Damage;
import dev.cairn.domain.store.Memory;
import dev.cairn.domain.store.SessionRecord;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.trust.StagedEntry;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What this process knows of the store's files. It is the one place where threads take turns. */
final class CachedFolders {
  final CachedFolder<Config> config;
  final CachedFolder<Stage> stage;
  final CachedFolder<Entry> entries;
  final CachedFolder<StagedEntry> staged;
  final CachedFolder<Signal> signals;
  final CachedFolder<SessionRecord> sessions;
  private final List<CachedFolder<?>> all;
  private final ListingCache cache;
  private @Nullable Memory memory;
  private boolean cacheIsBehind;

  CachedFolders(Path root, Cache cache) {
    config = new CachedFolder<>(root, "config", RecordCodecs.CONFIG);
    stage = new CachedFolder<>(root, "state", RecordCodecs.STAGE);
    entries = new CachedFolder<>(root, "memory/", RecordCodecs.ENTRY);
    staged = new CachedFolder<>(root, "staged/", RecordCodecs.STAGED);
    signals = new CachedFolder<>(root, "signals/", RecordCodecs.SIGNAL);
    sessions = new CachedFolder<>(root, "sessions/", RecordCodecs.SESSION);
    // The config is first, so that a store in a newer format is refused before anything is read.
    all = List.of(config, stage, entries, staged, signals, sessions);
    this.cache = new ListingCache(cache, all);
  }

  /** What the files hold now. */
  synchronized Memory read() {
    for (CachedFolder<?> folder : all) {
      cacheIsBehind |= folder.refresh();
    }
    updateCache();
    return memory();
  }

  synchronized Memory readUnchanging() {
    return cache.hasBase() ? memory() : read();
  }

  /** The slips in the records, and the entries that are out of place. */
  synchronized List<Damage> slips(Path root) {
    read();
    List<Damage> slips = new ArrayList<>();
    all.forEach(folder -> slips.addAll(folder.slips()));
    slips.addAll(
        YamlSlips.strayEntries(root, file -> all.stream().anyMatch(folder -> folder.reads(file))));
    return slips;
  }

  /** What the config's file holds now. */
  synchronized Optional<Config> currentConfig() {
    cacheIsBehind |= config.refresh();
    return config.contents().only();
  }

  /** Needs the write lock. */
  synchronized void prepareToWrite() {
    for (CachedFolder<?> folder : all) {
      cacheIsBehind |= folder.refresh();
      folder.removeLeftovers();
    }
  }

  /** Needs the write lock. */
  synchronized <T> void save(CachedFolder<T> folder, T record) {
    cacheIsBehind = true;
    folder.save(record);
  }

  /** Needs the write lock. */
  synchronized void deleteEntry(String id) {
    cacheIsBehind = true;
    Additions.of(id, entries.records()).forEach(entries::delete);
    entries.delete(id);
  }

  /** Needs the write lock. The entry was read with its additions, so its file takes them in. */
  synchronized void saveWhole(Entry entry) {
    List<String> additions = Additions.of(entry.id(), entries.records());
    save(entries, entry);
    additions.forEach(entries::delete);
  }

  /** Needs the write lock. */
  synchronized void extend(Entry entry) {
    List<Entry> records = entries.records();
    Lists.find(Additions.folded(records), old -> old.id().equals(entry.id()))
        .flatMap(old -> Additions.between(old, entry))
        .ifPresentOrElse(addition -> save(entries, addition), () -> saveWhole(entry));
  }

  synchronized List<Contested> contested() {
    read();
    return Lists.map(
        entries.contested().entrySet(),
        file -> new Contested(file.getKey(), file.getValue().get(0), file.getValue().get(1)));
  }

  /** Needs the write lock. */
  synchronized void settle(Contested conflict, Entry entry) {
    cacheIsBehind = true;
    entries.settle(List.of(conflict.ours(), conflict.theirs()), entry);
  }

  /** What the files held when they were last looked at: the same object until that changes. */
  synchronized Memory memory() {
    long digest = 0;
    List<Damage> damage = new ArrayList<>();
    for (CachedFolder<?> folder : all) {
      digest = digest * 31 + folder.contents().digest();
      damage.addAll(folder.contents().damage());
    }
    String revision = Long.toHexString(digest);
    if (memory == null || !memory.revision().equals(revision)) {
      memory =
          new Memory(
              revision,
              config.contents().only(),
              stage.contents().only(),
              Additions.folded(entries.contents().records()),
              staged.contents().records(),
              signals.contents().records(),
              sessions.contents().records(),
              List.copyOf(damage));
    }
    return memory;
  }

  synchronized void updateCache() {
    if (cacheIsBehind) {
      cache.save();
      cacheIsBehind = false;
    }
  }
}
