package dev.cairn.domain.handoff;

import dev.cairn.domain.repository.WorkSince;
import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import java.util.List;

/**
 * What to write down before stopping, and the facts to write it from.
 *
 * @param text all of it, ready to print
 * @param work the first of the commits and changed files since NOW was written
 */
public record Wrap(
    String project,
    String slug,
    String text,
    List<Message> checklist,
    Sizes sizes,
    WorkSince work,
    int changedFileCount,
    List<Message> warnings,
    String branch)
    implements JsonForm {
  /** For a project with no branch checked out. */
  public Wrap(
      String project,
      String slug,
      String text,
      List<Message> checklist,
      Sizes sizes,
      WorkSince work,
      int changedFileCount,
      List<Message> warnings) {
    this(project, slug, text, checklist, sizes, work, changedFileCount, warnings, "");
  }

  /** How much the handoff and the memory hold. */
  public record Sizes(
      long nowLines, long stateLines, long logLines, long decisions, long gotchas) {}

  @Override
  public Tree json() {
    List<Tree> commits =
        work.commits().stream()
            .map(commit -> new Tree().put("id", commit.id()).put("subject", commit.subject()))
            .toList();
    return new Tree()
        .put("project", project)
        .put("slug", slug)
        .putIfAny("branch", branch)
        .put("checklist", checklist)
        .put(
            "sizes",
            new Tree()
                .put("now_lines", sizes.nowLines())
                .put("state_lines", sizes.stateLines())
                .put("log_lines", sizes.logLines())
                .put("decisions", sizes.decisions())
                .put("gotchas", sizes.gotchas()))
        .put("commit_count", work.commitCount())
        .put("commits", commits)
        .put("changed_file_count", changedFileCount)
        .put("changed_files", work.changedFiles())
        .put("warnings", warnings);
  }
}
