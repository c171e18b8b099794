package dev.cairn.domain.trail.internal;

import dev.cairn.domain.store.Cache;
import dev.cairn.domain.text.Tree;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.trail.Transcripts;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A project's trails, one file for each, bounded in number and age. */
public record Trails(PrivateFiles files) {
  public static final Duration KEPT_FOR = Duration.ofDays(30);

  private static final String PREFIX = "trail-";
  private static final String ERASED = "erased";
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

  /** The trail of a session that has none, which goes on from where one was erased. */
  public Trail begin(String sessionId, Instant now) {
    Trail trail = Trail.begin(sessionId, now);
    Lists.find(files.read(ERASED), erased -> erased.text("key").equals(trail.key))
        .ifPresent(erased -> trail.mark = erased.text("mark"));
    return trail;
  }

  /**
   * Erases all the private files, and gives the number of trails. Only how far each transcript was
   * read stays, or a session that goes on would bring it all back.
   */
  public int eraseEverything(Transcripts transcripts, Instant now) {
    int count = count();
    List<Tree> marks = Lists.map(files.read(ERASED), it -> mark(it.text("key"), it.text("mark")));
    for (Trail trail : Lists.filter(latest(MOST, now), it -> !it.transcript.isEmpty())) {
      marks.add(0, mark(trail.key, transcripts.readOn(trail.transcript, trail.mark).mark()));
    }
    files.erase();
    if (!marks.isEmpty()) {
      Cache.Turn turn = files.takeTurn();
      try (turn) {
        files.write(ERASED, Lists.first(marks, MOST));
      }
    }
    return count;
  }

  public int count() {
    return files.names(PREFIX).size();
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

  private static Tree mark(String key, String mark) {
    return new Tree().put("key", key).put("mark", mark);
  }

  private Optional<Trail> read(String name) {
    return Lists.find(files.read(name), stored -> name.equals(PREFIX + stored.text("key")))
        .map(Trail::new);
  }

  private static boolean isExpired(Trail trail, Instant now) {
    return trail.seenAt.plus(KEPT_FOR).isBefore(now);
  }
}
