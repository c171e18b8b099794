package dev.cairn.domain.trail.internal;

import dev.cairn.domain.text.internal.Lists;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A project's trails, one file for each, bounded in number and age. */
public record Trails(PrivateFiles files) {
  public static final Duration KEPT_FOR = Duration.ofDays(30);

  private static final String PREFIX = "trail-";
  private static final int MOST = 50;

  public Optional<Trail> of(String sessionId) {
    return read(PREFIX + Kept.digest(sessionId));
  }

  /** The last written first. */
  public List<Trail> latest(int most, Instant now) {
    List<Trail> trails = new ArrayList<>();
    for (String name : files.names(PREFIX)) {
      if (trails.size() < most) {
        read(name).filter(trail -> !isExpired(trail, now)).ifPresent(trails::add);
      }
    }
    return trails;
  }

  public void save(Trail trail) {
    files.write(PREFIX + trail.key, List.of(trail.json()));
  }

  /** Deletes from the oldest on, until one is found that may stay. */
  public void prune(Instant now) {
    List<String> names = files.names(PREFIX);
    for (int at = names.size() - 1; at >= 0; at--) {
      if (at < MOST && read(names.get(at)).filter(trail -> !isExpired(trail, now)).isPresent()) {
        return;
      }
      files.write(names.get(at), List.of());
    }
  }

  private Optional<Trail> read(String name) {
    return Lists.find(files.read(name), stored -> name.equals(PREFIX + stored.text("key")))
        .map(Trail::new);
  }

  private static boolean isExpired(Trail trail, Instant now) {
    return trail.seenAt.plus(KEPT_FOR).isBefore(now);
  }
}
