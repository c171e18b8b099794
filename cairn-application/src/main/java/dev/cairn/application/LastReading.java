package dev.cairn.application;

import dev.cairn.domain.store.internal.CachedNotes;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the caller last saw of the handoff. A server lives as long as its session, and knows. A
 * command does not, and goes by whoever read last in this checkout.
 */
final class LastReading {
  private static final String NOW = "now-read";
  private static final String BOOT = "booted";

  private final CachedNotes shared;
  private volatile @Nullable String ownNow;
  private volatile @Nullable Instant ownBoot;

  LastReading(CachedNotes shared) {
    this.shared = shared;
  }

  void booted(Instant at) {
    ownBoot = at;
    shared.write(BOOT, Long.toString(at.toEpochMilli()));
  }

  void readNow(String version) {
    ownNow = version;
    if (!shared.read(NOW).equals(version)) {
      shared.write(NOW, version);
    }
  }

  void wroteNow(String version) {
    ownNow = version;
  }

  String versionOfNow() {
    String own = ownNow;
    return own == null ? shared.read(NOW) : own;
  }

  Optional<Instant> bootedAt() {
    String last = shared.read(BOOT);
    return ownBoot != null || last.isEmpty()
        ? Optional.ofNullable(ownBoot)
        : Optional.of(Instant.ofEpochMilli(Long.parseLong(last)));
  }
}
