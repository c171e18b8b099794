package dev.cairn.git.checkout;

import dev.cairn.domain.repository.internal.Departure;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.eclipse.jgit.api.errors.CanceledException;
import org.eclipse.jgit.diff.DiffEntry;
import org.eclipse.jgit.diff.DiffEntry.ChangeType;
import org.eclipse.jgit.diff.RenameDetector;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.lib.NullProgressMonitor;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.treewalk.filter.AndTreeFilter;
import org.eclipse.jgit.treewalk.filter.PathFilterGroup;
import org.eclipse.jgit.treewalk.filter.TreeFilter;

/** Walks back through history to the commits that removed or renamed some paths. */
final class DepartureSearch {

  /** A read waits for this search, and a path that was never committed takes all of it. */
  private static final int MAX_COMMITS = 5_000;

  private static final int MAX_TARGETS = 20;
  private static final int RENAME_LIMIT = 2_000;
  private static final int EXACT_RENAMES_ONLY = -1;
  private static final int GITS_RENAME_SCORE = 50;

  private final Snapshot snapshot;
  private final Map<String, Optional<Departure>> answers = new HashMap<>();

  DepartureSearch(Snapshot snapshot) {
    this.snapshot = snapshot;
  }

  /**
   * Answers the open patterns and the known ones. One that is still tracked has no departure.
   *
   * @param known the answers at the commit {@code base}, before which they need no search
   */
  Map<String, Optional<Departure>> answer(
      Set<String> open, String base, Map<String, Optional<Departure>> known) throws IOException {
    Set<String> all = new HashSet<>(open);
    all.addAll(known.keySet());
    Set<String> untracked = untracked(all);
    if (!known.isEmpty() && isAncestor(base)) {
      Set<String> carried = new HashSet<>(untracked);
      carried.retainAll(known.keySet());
      search(new PathPatterns(carried), base);
      known.forEach(
          (pattern, answer) -> {
            if (answer.isPresent()) {
              answers.putIfAbsent(pattern, answer);
            }
          });
      untracked.removeAll(answers.keySet());
    }
    search(new PathPatterns(untracked), "");
    untracked.forEach(pattern -> answers.putIfAbsent(pattern, Optional.of(Departure.UNRECORDED)));
    return answers;
  }

  private Set<String> untracked(Set<String> patterns) throws IOException {
    PathPatterns untracked = new PathPatterns(patterns);
    for (String file : snapshot.paths()) {
      for (String pattern : untracked.matching(file)) {
        untracked.remove(pattern);
        answers.put(pattern, Optional.empty());
      }
    }
    return untracked.all();
  }

  private boolean isAncestor(String id) throws IOException {
    try (RevWalk walk = snapshot.walk()) {
      Optional<RevCommit> base = snapshot.find(walk, id);
      return base.isPresent() && walk.isMergedInto(base.get(), walk.parseCommit(snapshot.commit()));
    }
  }

  private void search(PathPatterns wanted, String base) throws IOException {
    if (wanted.isEmpty()) {
      return;
    }
    try (RevWalk walk = snapshot.walk();
        TreeWalk changes = snapshot.files()) {
      walk.markStart(walk.parseCommit(snapshot.commit()));
      Optional<RevCommit> known = snapshot.find(walk, base);
      if (known.isPresent()) {
        walk.markUninteresting(known.get());
      }
      changes.setFilter(
          AndTreeFilter.create(TreeFilter.ANY_DIFF, around(wanted, changes.getFilter())));
      RevCommit commit = walk.next();
      for (int seen = 0; commit != null && seen < MAX_COMMITS && !wanted.isEmpty(); seen++) {
        if (commit.getParentCount() == 1) {
          walk.parseHeaders(commit.getParent(0));
          settle(commit, removals(commit, changes, wanted), wanted);
        }
        commit = walk.next();
      }
    }
  }

  private TreeFilter around(PathPatterns wanted, TreeFilter wholeProject) {
    List<String> places = wanted.all().stream().map(PathPatterns::fixedPart).toList();
    return places.contains("")
        ? wholeProject
        : PathFilterGroup.createFromStrings(
            places.stream().map(place -> snapshot.project().prefix() + place).toList());
  }

  /** The files that a commit removed, by the patterns that they match. */
  private Map<String, List<String>> removals(
      RevCommit commit, TreeWalk changes, PathPatterns wanted) throws IOException {
    Map<String, List<String>> removals = new HashMap<>();
    changes.reset(commit.getParent(0).getTree(), commit.getTree());
    while (changes.next()) {
      if (changes.getRawMode(1) == 0) {
        String file = snapshot.projectPath(changes.getPathString());
        for (String pattern : wanted.matching(file)) {
          removals.computeIfAbsent(pattern, key -> new ArrayList<>()).add(file);
        }
      }
    }
    return removals;
  }

  private void settle(RevCommit commit, Map<String, List<String>> removals, PathPatterns wanted)
      throws IOException {
    if (removals.isEmpty()) {
      return;
    }
    Set<String> removed = new HashSet<>();
    removals.values().forEach(removed::addAll);
    Map<String, String> renames = renames(commit, removed);
    Instant time = Instant.ofEpochSecond(commit.getCommitTime());
    removals.forEach(
        (pattern, files) -> {
          List<String> targets =
              files.stream().map(renames::get).filter(Objects::nonNull).limit(MAX_TARGETS).toList();
          answers.put(pattern, Optional.of(new Departure(commit.name(), time, targets)));
          wanted.remove(pattern);
        });
  }

  private Map<String, String> renames(RevCommit commit, Set<String> removed) throws IOException {
    try {
      return renames(commit, removed, RENAME_LIMIT);
    } catch (MissingObjectException inPartialClone) {
      return renames(commit, removed, EXACT_RENAMES_ONLY);
    }
  }

  private Map<String, String> renames(RevCommit commit, Set<String> removed, int limit)
      throws IOException {
    RenameDetector detector = new RenameDetector(snapshot.project().git());
    detector.setRenameLimit(limit);
    detector.setRenameScore(GITS_RENAME_SCORE);
    try (TreeWalk changes = snapshot.files()) {
      changes.reset(commit.getParent(0).getTree(), commit.getTree());
      changes.setFilter(AndTreeFilter.create(TreeFilter.ANY_DIFF, changes.getFilter()));
      for (DiffEntry change : DiffEntry.scan(changes)) {
        if (change.getChangeType() == ChangeType.ADD
            || removed.contains(snapshot.projectPath(change.getOldPath()))) {
          detector.add(change);
        }
      }
      Map<String, String> renames = new HashMap<>();
      for (DiffEntry change : detector.compute(snapshot.reader(), NullProgressMonitor.INSTANCE)) {
        if (change.getChangeType() == ChangeType.RENAME) {
          renames.put(
              snapshot.projectPath(change.getOldPath()), snapshot.projectPath(change.getNewPath()));
        }
      }
      return renames;
    } catch (CanceledException e) {
      throw new IOException(e);
    }
  }
}
