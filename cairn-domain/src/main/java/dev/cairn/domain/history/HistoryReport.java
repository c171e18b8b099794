package dev.cairn.domain.history;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.repository.Dependency;
import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Everything that a reading of the whole history finds: the bare facts, and the lessons.
 *
 * @param dropped each dependency that is gone, with the commit in which it went
 */
public record HistoryReport(
    Optional<String> head,
    int commits,
    Map<Dependency, String> dropped,
    List<RevertRow> reverts,
    List<Lesson> lessons,
    List<Message> warnings)
    implements JsonForm {
  /**
   * One commit that a revert took back.
   *
   * @param reverted empty if the message names no commit and none could be found
   * @param standing whether the revert is in effect, and took back a change rather than a revert
   * @param inferred whether the message lacks Git's "This reverts commit"
   */
  public record RevertRow(String commit, String reverted, boolean standing, boolean inferred)
      implements JsonForm {
    @Override
    public Tree json() {
      return new Tree()
          .put("commit", commit)
          .put("reverted", reverted.isEmpty() ? null : reverted)
          .put("standing", standing)
          .putIfAny("inferred", inferred);
    }
  }

  public HistoryReport {
    reverts = List.copyOf(reverts);
  }

  @Override
  public Tree json() {
    return new Tree()
        .put("head", head)
        .put("commits", commits)
        .put("dropped", dropped.entrySet().stream().map(HistoryReport::json).toList())
        .put("reverts", reverts)
        .put("lessons", lessons.stream().map(HistoryReport::json).toList())
        .put("warnings", warnings);
  }

  private static Tree json(Map.Entry<Dependency, String> drop) {
    return new Tree()
        .put("ecosystem", drop.getKey().ecosystem())
        .put("name", drop.getKey().name())
        .put("commit", drop.getValue());
  }

  private static Tree json(Lesson lesson) {
    Entry entry = lesson.entry();
    return new Tree()
        .put("id", entry.id())
        .put("type", entry.type())
        .put("signal", lesson.type())
        .put("domain", entry.domain())
        .put("subject", entry.subject())
        .put("summary", entry.summary())
        .putIfAny("reason", entry.reason())
        .put("commit", entry.commits().get(0))
        .putIfAny("files", entry.files())
        .putIfAny("forbid", entry.forbid())
        .put("worth_saving", lesson.worthSaving());
  }
}
