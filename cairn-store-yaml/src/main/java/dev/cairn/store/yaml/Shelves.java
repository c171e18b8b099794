package dev.cairn.store.yaml;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.signal.Signal;
import dev.cairn.domain.stage.Stage;
import dev.cairn.domain.store.Cache;
import dev.cairn.domain.store.Config;
import dev.cairn.domain.store.Damage;
import dev.cairn.domain.store.Memory;
import dev.cairn.domain.store.SessionRecord;
import dev.cairn.domain.text.Tree;
import dev.cairn.domain.trust.StagedEntry;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What this process knows of the store's files. It is the one place where threads take turns. */
final class Shelves {
  private final Path root;
  private final ListingCache cache;
  private final Map<Kind, Shelf> shelves = new EnumMap<>(Kind.class);
  private @Nullable Memory memory;
  private boolean cacheIsBehind;

  Shelves(Path root, Cache cache) {
    this.root = root;
    this.cache = new ListingCache(cache);
  }

  /** What the files hold now. */
  synchronized Memory read() {
    for (Kind kind : Kind.values()) {
      refresh(kind);
    }
    updateCache();
    return memory();
  }

  /** What the config's file holds now. */
  synchronized Optional<Config> config() {
    refresh(Kind.CONFIG);
    return only(Kind.CONFIG, Config.class);
  }

  /** Needs the write lock. */
  synchronized void prepareToWrite() {
    for (Kind kind : Kind.values()) {
      refresh(kind);
      shelf(kind).removeLeftovers();
    }
  }

  /** Needs the write lock. */
  synchronized void save(Kind kind, String id, Tree tree) {
    cacheIsBehind = true;
    shelf(kind).save(id, tree);
  }

  /** What the files held when they were last looked at: the same object until that changes. */
  synchronized Memory memory() {
    long digest = 0;
    List<Damage> damage = new ArrayList<>();
    for (Kind kind : Kind.values()) {
      digest = digest * 31 + shelf(kind).contents().digest();
      damage.addAll(shelf(kind).contents().damage());
    }
    String revision = Long.toHexString(digest);
    if (memory == null || !memory.revision().equals(revision)) {
      memory =
          new Memory(
              revision,
              only(Kind.CONFIG, Config.class),
              only(Kind.STATE, Stage.class),
              shelf(Kind.ENTRY).contents().records(Entry.class),
              shelf(Kind.STAGED).contents().records(StagedEntry.class),
              shelf(Kind.SIGNAL).contents().records(Signal.class),
              shelf(Kind.SESSION).contents().records(SessionRecord.class),
              List.copyOf(damage));
    }
    return memory;
  }

  synchronized void updateCache() {
    if (cacheIsBehind) {
      Map<Kind, Listing> listings = new EnumMap<>(Kind.class);
      for (Kind kind : Kind.values()) {
        listings.put(kind, shelf(kind).listing());
      }
      cache.save(listings);
      cacheIsBehind = false;
    }
  }

  private void refresh(Kind kind) {
    cacheIsBehind |= shelf(kind).refresh();
  }

  private <T> Optional<T> only(Kind kind, Class<T> type) {
    List<T> records = shelf(kind).contents().records(type);
    return records.isEmpty() ? Optional.empty() : Optional.of(records.get(0));
  }

  private Shelf shelf(Kind kind) {
    if (shelves.isEmpty()) {
      Map<Kind, Listing> cached = cache.load();
      for (Kind each : Kind.values()) {
        Listing listing = cached.getOrDefault(each, Listing.EMPTY);
        shelves.put(each, new Shelf(new RecordFolder(root, each), listing));
      }
    }
    return Objects.requireNonNull(shelves.get(kind));
  }
}
