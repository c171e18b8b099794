package dev.cairn.store.yaml;

import dev.cairn.domain.codec.internal.BytesIn;
import dev.cairn.domain.codec.internal.BytesOut;
import dev.cairn.domain.store.Cache;
import java.nio.ByteBuffer;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the listings between runs in two parts: a large base that is seldom written, and the few
 * changes since. A random generation ties the changes to their base, as processes take no lock.
 */
final class ListingCache {
  private static final String BASE = "store";
  private static final String RECENT = "store-recent";
  private static final int MOST_CHANGES = 256;

  private final Cache cache;
  private final Map<Kind, Listing> base = new EnumMap<>(Kind.class);
  private long generation;

  ListingCache(Cache cache) {
    this.cache = cache;
  }

  /** The listings that were saved last; a kind may be missing. */
  Map<Kind, Listing> load() {
    loadBase();
    Map<Kind, Listing> listings = new EnumMap<>(base);
    BytesIn recent = recentChanges();
    if (recent != null) {
      for (Kind kind : Kind.values()) {
        listings.put(kind, Listing.Changes.read(recent, kind).applyTo(baseOf(kind)));
      }
    }
    return listings;
  }

  /** Saves the listings of all kinds, which come in the kinds' order. */
  void save(Map<Kind, Listing> listings) {
    if (recentChanges() == null) {
      loadBase(); // another process replaced it, or it is gone
    }
    Map<Kind, Listing.Changes> changes = changesSinceBase(listings);
    int size = 0;
    for (Listing.Changes ofKind : changes.values()) {
      size += ofKind.size();
    }
    if (base.isEmpty() || size > MOST_CHANGES) {
      saveBase(listings);
      changes = changesSinceBase(listings);
    }
    BytesOut out = new BytesOut().bits(generation);
    for (Map.Entry<Kind, Listing.Changes> ofKind : changes.entrySet()) {
      ofKind.getValue().write(out, ofKind.getKey());
    }
    cache.write(RECENT, out.toBuffer());
  }

  private Map<Kind, Listing.Changes> changesSinceBase(Map<Kind, Listing> listings) {
    Map<Kind, Listing.Changes> changes = new EnumMap<>(Kind.class);
    for (Map.Entry<Kind, Listing> ofKind : listings.entrySet()) {
      changes.put(ofKind.getKey(), ofKind.getValue().changesSince(baseOf(ofKind.getKey())));
    }
    return changes;
  }

  private void loadBase() {
    base.clear();
    Optional<ByteBuffer> bytes = cache.read(BASE);
    if (bytes.isPresent()) {
      BytesIn in = new BytesIn(bytes.get());
      generation = in.bits();
      for (Kind kind : Kind.values()) {
        base.put(kind, Listing.read(in, kind));
      }
    }
  }

  private void saveBase(Map<Kind, Listing> listings) {
    generation = ThreadLocalRandom.current().nextLong();
    base.putAll(listings);
    BytesOut out = new BytesOut().bits(generation);
    for (Kind kind : Kind.values()) {
      baseOf(kind).write(out, kind);
    }
    cache.write(BASE, out.toBuffer());
  }

  /** Null unless the cache holds changes to the base that is loaded. */
  private @Nullable BytesIn recentChanges() {
    Optional<ByteBuffer> bytes = base.isEmpty() ? Optional.empty() : cache.read(RECENT);
    BytesIn in = bytes.isPresent() ? new BytesIn(bytes.get()) : null;
    return in != null && in.bits() == generation ? in : null;
  }

  private Listing baseOf(Kind kind) {
    return base.getOrDefault(kind, Listing.EMPTY);
  }
}
