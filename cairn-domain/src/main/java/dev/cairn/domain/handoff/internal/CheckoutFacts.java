package dev.cairn.domain.handoff.internal;

import dev.cairn.domain.handoff.Note;
import dev.cairn.domain.repository.WorkSince;
import dev.cairn.domain.repository.internal.Head;
import dev.cairn.domain.secret.internal.Secrets;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.CommitIds;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * The project's folder as it is checked out, against which NOW is checked.
 *
 * @param head empty outside Git, and before the first commit
 * @param work what happened since NOW was written
 * @param exists whether a path exists; it is asked only about relative paths within the project
 */
public record CheckoutFacts(Optional<Head> head, WorkSince work, Predicate<String> exists) {
  private static final int NAMED_COMMITS = 3;
  private static final int EXCERPT = 72;

  /** The line that names the branch; empty if none is checked out. */
  Optional<Message> branch(Optional<Set<String>> uncommitted) {
    boolean clean = uncommitted.isPresent() && uncommitted.get().isEmpty();
    return head.map(it -> Text.excerpt(Secrets.without(it.branch()), EXCERPT))
        .filter(name -> !name.isEmpty())
        .map(
            name ->
                clean
                    ? Message.of("Branch: {0}, with nothing uncommitted", name)
                    : Message.of("Branch: {0}", name));
  }

  /** The ways in which NOW has fallen behind. */
  List<Message> driftFrom(Note now) {
    List<Message> drift = new ArrayList<>();
    String branch = head.isPresent() ? Secrets.without(head.get().branch()) : now.branch();
    if (!now.branch().isEmpty() && !now.branch().equals(branch)) {
      drift.add(
          Message.of(
              "NOW was written on branch {0}, but {1} is checked out.",
              Text.excerpt(now.branch(), EXCERPT),
              branch.isEmpty() ? Message.of("no branch") : Text.excerpt(branch, EXCERPT)));
    }
    List<String> missing = NamedPaths.missing(now.text(), work.changedFiles(), exists);
    if (!missing.isEmpty()) {
      drift.add(Message.of("NOW names paths that do not exist: {0}", String.join(", ", missing)));
    }
    if (work.commitCount() > 0) {
      drift.add(
          Message.counted(
              work.commitCount(),
              "{0} commit was made since NOW was written; `cairn wrap` lists it.",
              "{0} commits were made since NOW was written; `cairn wrap` lists them."));
      for (WorkSince.Commit commit : Lists.first(work.commits(), NAMED_COMMITS)) {
        drift.add(Message.verbatim(quote(commit)));
      }
    }
    return drift;
  }

  /** Anyone can write a commit message, so it is short and marked as a quotation. */
  static String quote(WorkSince.Commit commit) {
    String id = CommitIds.abbreviate(commit.id());
    return id + " \"" + Text.excerpt(commit.subject(), EXCERPT).replace('"', '\'') + "\"";
  }
}
