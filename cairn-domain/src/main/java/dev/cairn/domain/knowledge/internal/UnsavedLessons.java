package dev.cairn.domain.knowledge.internal;

import dev.cairn.domain.history.Lesson;
import dev.cairn.domain.knowledge.internal.lesson.LessonSet;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.internal.Lifecycle;
import dev.cairn.domain.store.Memory;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import dev.cairn.domain.trust.StagedEntry;
import dev.cairn.domain.trust.internal.PolicyRules;
import dev.cairn.domain.trust.internal.TrustRouter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The lessons that the store lacks, by what a scan does with them.
 *
 * <p>A source's past gives at most 50 entries and 10 staged items, and whatever is newer than the
 * store's newest lesson is written besides. So the store itself tells how far it has learned: every
 * clone agrees on it, and no shared file holds a scan position.
 *
 * @param background the lessons that stay in the cache
 */
public record UnsavedLessons(
    List<Entry> entries, List<StagedEntry> staged, List<Entry> background) {

  static final UnsavedLessons NONE = new UnsavedLessons(List.of(), List.of(), List.of());

  static UnsavedLessons of(
      LessonSet source,
      List<Entry> stored,
      Set<String> overturned,
      List<StagedEntry> items,
      Memory memory,
      List<Entry> active) {
    List<Lesson> lessons = source.lessons();
    if (lessons.isEmpty()) {
      return NONE;
    }
    List<Entry> written = Lists.filter(stored, source::taught);
    List<Entry> drafts = Lists.filter(Lists.map(items, StagedEntry::draft), source::taught);

    List<Lesson> fresh = unknown(lessons, Lists.concat(written, drafts), overturned);
    LessonQuota quota = new LessonQuota(written, drafts);
    List<Lesson> wanted = Lists.filter(fresh, Lesson::worthSaving);
    PolicyRules rules = new PolicyRules(memory.policy(), memory.hasDamagedConfig());
    wanted.removeIf(lesson -> !rules.covers(lesson.type(), lesson.entry()));
    TrustRouter router = new TrustRouter(rules, active, items, List.of(), id -> false);
    // With the newest lesson in the store, the next scan takes nothing older for news.
    List<Lesson> newestFirst = new ArrayList<>(wanted);
    newestFirst.sort((one, other) -> other.entry().createdAt().compareTo(one.entry().createdAt()));
    for (Lesson lesson : newestFirst) {
      if (quota.offer(lesson, router)) {
        break;
      }
    }
    wanted.forEach(lesson -> quota.offer(lesson, router));
    return new UnsavedLessons(
        quota.entries(),
        quota.staged(),
        Lists.filter(Lists.map(fresh, Lesson::entry), entry -> !quota.took(entry)));
  }

  UnsavedLessons and(UnsavedLessons more) {
    return new UnsavedLessons(
        Lists.concat(entries, more.entries),
        Lists.concat(staged, more.staged),
        Lists.concat(background, more.background));
  }

  /**
   * Leaves out a lesson that the store has, under its own id or in other words: what a person
   * archived never returns. A subject that its source retired can be learned again.
   */
  private static List<Lesson> unknown(
      List<Lesson> lessons, List<Entry> known, Set<String> overturned) {
    Set<String> ids = new HashSet<>();
    Set<String> subjects = new HashSet<>();
    Set<String> rules = new HashSet<>();
    for (Entry entry : known) {
      ids.add(entry.id());
      if (!overturned.contains(entry.id()) && !Lifecycle.isRetired(entry)) {
        subjects.add(Text.fold(entry.subject()));
        rules.addAll(entry.forbid());
      }
    }
    return Lists.filter(
        lessons,
        lesson -> {
          Entry entry = lesson.entry();
          return !ids.contains(entry.id())
              && (entry.forbid().isEmpty() || !rules.containsAll(entry.forbid()))
              && subjects.add(Text.fold(entry.subject()));
        });
  }
}
