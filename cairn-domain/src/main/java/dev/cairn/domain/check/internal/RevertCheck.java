package dev.cairn.domain.check.internal;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Source;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Finds reverted changes that are made again. */
final class RevertCheck {
  private final RevertedChanges reverts;
  private final List<ChangedFile> files;

  /** Prose may quote reverted code, so it is left out. */
  RevertCheck(RevertedChanges reverts, List<ChangedFile> files) {
    this.reverts = reverts;
    this.files = Lists.filter(files, file -> !FileKinds.isProse(file.path()));
  }

  /**
   * Compares the change with the lessons that have a file of the same {@code likeness}, since a
   * first comparison reads commits.
   */
  void run(List<Entry> entries, UnaryOperator<String> likeness, Findings findings) {
    List<Entry> lessons = lessonsLike(entries, likeness);
    if (lessons.isEmpty()) {
      return;
    }
    Map<List<String>, RevertedChange> known = reverts.of(lessons);
    NetChange net = new NetChange(files);
    int unread = 0;
    for (Entry lesson : lessons) {
      RevertedChange revert = known.get(lesson.commits());
      if (revert == null) {
        unread++;
        continue;
      }
      revert
          .foundIn(files, net)
          .ifPresent(location -> findings.add(Breaches.ofRevert(lesson, location)));
    }
    if (unread > 0) {
      findings.warn(
          Message.counted(
              unread,
              "{0} revert was not compared, because this clone lacks its commit. Run: git fetch --unshallow",
              "{0} reverts were not compared, because this clone lacks their commits. Run: git fetch --unshallow"));
    }
  }

  private List<Entry> lessonsLike(List<Entry> entries, UnaryOperator<String> likeness) {
    Set<String> changed = new HashSet<>();
    files.forEach(file -> changed.add(likeness.apply(file.path())));
    List<Entry> lessons = new ArrayList<>();
    for (Entry entry : entries) {
      if (entry.source().kind() == Source.Kind.GIT_REVERT
          && !entry.commits().isEmpty()
          && entry.files().stream().map(likeness).anyMatch(changed::contains)) {
        lessons.add(entry);
      }
    }
    return lessons;
  }
}
