package dev.cairn.store.yaml;

import dev.cairn.domain.codec.internal.BytesIn;
import dev.cairn.domain.codec.internal.BytesOut;
import dev.cairn.domain.store.Cache;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.BiConsumer;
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
  private final List<Base<?>> bases = new ArrayList<>();
  private boolean hasBase;
  private long generation;

  /** Gives the folders the listings that were saved last. */
  ListingCache(Cache cache, List<CachedFolder<?>> folders) {
    this.cache = cache;
    for (CachedFolder<?> folder : folders) {
      bases.add(new Base<>(folder));
    }
    loadBase();
    BytesIn recent = recentChanges();
    for (Base<?> base : bases) {
      base.restore(recent);
    }
  }

  boolean hasBase() {
    return hasBase;
  }

  void save() {
    if (recentChanges() == null) {
      loadBase(); // another process replaced it, or it is gone
    }
    int size = 0;
    for (Base<?> base : bases) {
      size += base.changes().size();
    }
    if (!hasBase || size > MOST_CHANGES) {
      hasBase = true;
      generation = ThreadLocalRandom.current().nextLong();
      write(BASE, Base::renew);
    }
    write(RECENT, Base::writeChanges);
  }

  private void write(String name, BiConsumer<Base<?>, BytesOut> part) {
    BytesOut out = new BytesOut().bits(generation);
    bases.forEach(base -> part.accept(base, out));
    cache.write(name, out.toBuffer());
  }

  private void loadBase() {
    BytesIn in = open(BASE);
    hasBase = in != null;
    if (in != null) {
      generation = in.bits();
      for (Base<?> base : bases) {
        base.read(in);
      }
    }
  }

  /** Null unless the cache holds changes to the base that is loaded. */
  private @Nullable BytesIn recentChanges() {
    BytesIn in = hasBase ? open(RECENT) : null;
    return in != null && in.bits() == generation ? in : null;
  }

  private @Nullable BytesIn open(String name) {
    return cache.read(name).map(BytesIn::new).orElse(null);
  }

  /** One folder's listing as the base has it. */
  private static final class Base<T> {
    private final CachedFolder<T> folder;
    private Listing<T> listing = Listing.empty();

    Base(CachedFolder<T> folder) {
      this.folder = folder;
    }

    void read(BytesIn in) {
      listing = Listing.read(in, folder.codec());
    }

    void restore(@Nullable BytesIn recent) {
      folder.startFrom(
          recent == null ? listing : Listing.Changes.read(recent, folder.codec()).applyTo(listing));
    }

    void renew(BytesOut out) {
      listing = folder.listing();
      listing.write(out, folder.codec());
    }

    Listing.Changes<T> changes() {
      return folder.listing().changesSince(listing);
    }

    void writeChanges(BytesOut out) {
      changes().write(out, folder.codec());
    }
  }
}
