package dev.cairn.domain.knowledge.internal;

import dev.cairn.domain.history.Lesson;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.trust.StagedEntry;
import dev.cairn.domain.trust.TrustLevel;
import dev.cairn.domain.trust.internal.Proposal;
import dev.cairn.domain.trust.internal.Routing;
import dev.cairn.domain.trust.internal.TrustRouter;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Takes the lessons that a scan may write: all that are news, and a limited number from the past.
 */
final class LessonQuota {

  private static final int MAX_ENTRIES = 50;
  private static final int MAX_STAGED = 10;

  private final int roomForEntries;
  private final int roomForStaged;
  private final Instant frontier;
  private final List<Entry> entries = new ArrayList<>();
  private final List<StagedEntry> staged = new ArrayList<>();
  private final Set<String> taken = new HashSet<>();

  /** A quota for a store that has these entries and drafts from the source already. */
  LessonQuota(List<Entry> written, List<Entry> drafts) {
    roomForEntries = MAX_ENTRIES - written.size();
    roomForStaged = MAX_STAGED - drafts.size();
    List<Instant> times = Lists.map(Lists.concat(written, drafts), Entry::createdAt);
    frontier = times.isEmpty() ? Instant.MAX : Collections.max(times);
  }

  /** Tells whether the lesson is among those taken. */
  boolean offer(Lesson lesson, TrustRouter router) {
    Entry entry = lesson.entry();
    boolean news = entry.createdAt().isAfter(frontier);
    boolean mayWrite = news || entries.size() < roomForEntries;
    boolean mayStage = news || staged.size() < roomForStaged;
    if (!took(entry) && (mayWrite || mayStage)) {
      Routing routing = router.route(Proposal.learned(lesson.type(), entry));
      Optional<StagedEntry> item =
          routing.staged().filter(doubted -> doubted.draft().id().equals(entry.id()));
      if (routing.level() == TrustLevel.L3 && mayWrite) {
        entries.add(entry);
        taken.add(entry.id());
      } else if (item.isPresent() && mayStage) {
        staged.add(item.get());
        taken.add(entry.id());
      }
    }
    return took(entry);
  }

  boolean took(Entry entry) {
    return taken.contains(entry.id());
  }

  List<Entry> entries() {
    return List.copyOf(entries);
  }

  List<StagedEntry> staged() {
    return List.copyOf(staged);
  }
}
