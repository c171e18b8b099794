package dev.cairn.domain.recall.internal;

import dev.cairn.domain.aging.internal.Aging;
import dev.cairn.domain.evidence.internal.CheckedEvidence;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.recall.internal.words.EverydayWords;
import dev.cairn.domain.stage.Stage;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import java.util.List;
import java.util.Set;

/**
 * All that can be served for a project at one moment. An id appears in one list at most.
 *
 * @param revision equal for two values, in any process, only if their three lists are equal
 * @param domains the domains that the project's config names
 * @param entries the active entries: those in the store, and the lessons that a scan would add
 * @param candidates drafts of signals and staged items, served only to a task that they match
 * @param background the other lessons from Git, served only to a task that names them
 * @param everydayWords the project's name and its other {@link EverydayWords}
 * @param warnings what every reply must say, such as a damaged file
 */
public record Knowledge(
    String revision,
    String project,
    List<String> domains,
    Stage stage,
    List<Entry> entries,
    List<Entry> candidates,
    List<Entry> background,
    Aging aging,
    Set<String> everydayWords,
    List<Message> warnings,
    CheckedEvidence evidence) {
  public Knowledge(
      String revision,
      String project,
      List<String> domains,
      Stage stage,
      List<Entry> entries,
      List<Entry> candidates,
      List<Entry> background,
      Aging aging,
      Set<String> everydayWords,
      List<Message> warnings) {
    this(
        revision,
        project,
        domains,
        stage,
        entries,
        candidates,
        background,
        aging,
        everydayWords,
        warnings,
        CheckedEvidence.NONE);
  }

  /** Only a task is served evidence, so only then is it read. */
  public Knowledge with(CheckedEvidence found) {
    return new Knowledge(
        revision,
        project,
        domains,
        stage,
        entries,
        candidates,
        background,
        aging,
        everydayWords,
        warnings,
        found);
  }

  /** The same with warnings that bear on one task, ahead of the others. */
  public Knowledge warning(List<Message> first) {
    return new Knowledge(
        revision,
        project,
        domains,
        stage,
        entries,
        candidates,
        background,
        aging,
        everydayWords,
        Lists.concat(first, warnings),
        evidence);
  }

  /** The same without some entries, for a text that gives those in another place. */
  public Knowledge without(Set<String> ids) {
    List<Entry> others = Lists.filter(entries, entry -> !ids.contains(entry.id()));
    return new Knowledge(
        revision + ids,
        project,
        domains,
        stage,
        others,
        candidates,
        background,
        aging,
        everydayWords,
        warnings,
        evidence);
  }
}
