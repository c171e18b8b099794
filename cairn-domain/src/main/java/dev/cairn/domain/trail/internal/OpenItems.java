package dev.cairn.domain.trail.internal;

import dev.cairn.domain.text.Tree;
import dev.cairn.domain.text.internal.Lists;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/**
 * What sessions that ran side by side left unresolved. A session answers for the items that it was
 * shown at its start: when it ends, its own take their place, and the others stay.
 */
public record OpenItems(PrivateFiles files, String worktree) {
  private static final String FILE = "unresolved";
  private static final int MOST_SESSIONS = 10;
  private static final int MOST_ITEMS = 10;
  private static final int LENGTH = 400;

  /** The latest session's first. */
  public List<String> all(Instant now) {
    List<String> items = new ArrayList<>();
    for (Stored session : current(now)) {
      items.addAll(0, Lists.map(session.texts("items"), OpenItems::asKept));
    }
    return items;
  }

  /** The caller has taken its turn. Work in another worktree is not this session's to close. */
  public void sessionEnded(Instant bootedAt, List<String> unresolved, Instant now) {
    List<Tree> kept = new ArrayList<>();
    for (Stored session : current(now)) {
      if (session.time("at").isAfter(bootedAt) || !session.text("worktree").equals(worktree)) {
        kept.add(json(session.time("at"), session.text("worktree"), session.texts("items")));
      }
    }
    if (!unresolved.isEmpty()) {
      List<String> items = Lists.map(Lists.first(unresolved, MOST_ITEMS), OpenItems::asKept);
      kept.add(json(now, worktree, items));
    }
    Kept.latest(kept, MOST_SESSIONS);
    files.write(FILE, kept);
  }

  /** The form in which an item comes back. */
  public static String asKept(String item) {
    return Kept.start(item, LENGTH);
  }

  private List<Stored> current(Instant now) {
    return Lists.filter(
        files.read(FILE), session -> !session.time("at").plus(Trails.KEPT_FOR).isBefore(now));
  }

  private static Tree json(Instant at, String worktree, List<String> items) {
    return new Tree().put("at", at.toEpochMilli()).put("worktree", worktree).put("items", items);
  }
}
