package dev.cairn.git.checkout;

import dev.cairn.domain.text.internal.Glob;
import java.io.IOException;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.treewalk.filter.AndTreeFilter;
import org.eclipse.jgit.treewalk.filter.PathFilterGroup;
import org.eclipse.jgit.treewalk.filter.TreeFilter;

/** Finds when files were first committed under their present names. */
final class FirstCommits {
  private FirstCommits() {}

  static Map<String, Instant> times(Snapshot snapshot, Set<String> paths) throws IOException {
    Map<String, Instant> times = new HashMap<>();
    List<String> inRepository =
        paths.stream().filter(Glob::staysInside).map(snapshot.project().prefix()::concat).toList();
    if (inRepository.isEmpty()) {
      return times;
    }
    TreeFilter wanted = PathFilterGroup.createFromStrings(inRepository);
    try (RevWalk walk = RecentWork.walkOf(snapshot);
        TreeWalk files = snapshot.files()) {
      walk.setTreeFilter(AndTreeFilter.create(wanted, TreeFilter.ANY_DIFF));
      files.setFilter(wanted.clone());
      for (RevCommit commit : walk) {
        Instant time = commit.getAuthorIdent().getWhenAsInstant();
        files.reset(commit.getTree());
        while (files.next()) {
          times.merge(
              snapshot.projectPath(files.getPathString()), time, (a, b) -> a.isBefore(b) ? a : b);
        }
      }
    }
    return times;
  }
}
