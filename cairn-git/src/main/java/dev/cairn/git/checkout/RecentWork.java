package dev.cairn.git.checkout;

import dev.cairn.domain.repository.WorkSince;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.treewalk.EmptyTreeIterator;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.treewalk.filter.AndTreeFilter;
import org.eclipse.jgit.treewalk.filter.TreeFilter;

/** Finds what was done in a project after a note was written. */
final class RecentWork {

  private static final int LISTED_COMMITS = 20;

  /** When commits must be compared one by one, only this many give their files. */
  private static final int COMPARED_COMMITS = 200;

  private final Snapshot snapshot;

  RecentWork(Snapshot snapshot) {
    this.snapshot = snapshot;
  }

  /**
   * After a rebase or on another branch the note's commit is no ancestor of HEAD, and much that it
   * lacks is old. Time then tells what is new.
   */
  WorkSince since(String commit, Instant time) throws IOException {
    try (RevWalk walk = walkOf(snapshot)) {
      RevCommit head = walk.parseCommit(snapshot.commit());
      Optional<RevCommit> base = snapshot.find(walk, commit);
      boolean continued = base.isPresent() && walk.isMergedInto(base.get(), head);
      walk.reset();
      walk.markStart(head);
      if (base.isPresent()) {
        walk.markUninteresting(base.get());
      }
      List<RevCommit> commits = commits(walk, continued ? Long.MIN_VALUE : time.getEpochSecond());
      Set<String> files = continued ? changes(snapshot, base, head) : changesOfEach(walk, commits);
      return new WorkSince(
          commits.size(),
          listed(walk, commits),
          files.stream().filter(RecentWork::isWork).toList());
    }
  }

  /** A walk from the snapshot's commit, newest first. */
  static RevWalk walkOf(Snapshot snapshot) throws IOException {
    RevWalk walk = new RevWalk(snapshot.reader());
    walk.markStart(walk.parseCommit(snapshot.commit()));
    return walk;
  }

  /** In a monorepo, commits to the other folders are not this project's. */
  static boolean touchesProject(Snapshot snapshot, RevWalk walk, RevCommit commit)
      throws IOException {
    return snapshot.project().prefix().isEmpty() || !changesOf(snapshot, walk, commit).isEmpty();
  }

  private List<RevCommit> commits(RevWalk walk, long fromSeconds) throws IOException {
    List<RevCommit> commits = new ArrayList<>();
    for (RevCommit commit = walk.next();
        commit != null && commit.getCommitTime() >= fromSeconds;
        commit = walk.next()) {
      if (touchesProject(snapshot, walk, commit)) {
        commits.add(commit);
      }
    }
    return commits;
  }

  private static List<WorkSince.Commit> listed(RevWalk walk, List<RevCommit> commits)
      throws IOException {
    List<WorkSince.Commit> listed = new ArrayList<>();
    for (RevCommit commit : commits.subList(0, Math.min(commits.size(), LISTED_COMMITS))) {
      walk.parseBody(commit);
      listed.add(new WorkSince.Commit(commit.name(), commit.getFirstMessageLine()));
    }
    return listed;
  }

  private Set<String> changesOfEach(RevWalk walk, List<RevCommit> commits) throws IOException {
    Set<String> files = new TreeSet<>();
    for (RevCommit commit : commits.subList(0, Math.min(commits.size(), COMPARED_COMMITS))) {
      files.addAll(changesOf(snapshot, walk, commit));
    }
    return files;
  }

  /** A merge changes nothing of its own. */
  private static Set<String> changesOf(Snapshot snapshot, RevWalk walk, RevCommit commit)
      throws IOException {
    return switch (commit.getParentCount()) {
      case 0 -> changes(snapshot, Optional.empty(), commit);
      case 1 -> changes(snapshot, Optional.of(walk.parseCommit(commit.getParent(0))), commit);
      default -> Set.of();
    };
  }

  private static Set<String> changes(Snapshot snapshot, Optional<RevCommit> from, RevCommit to)
      throws IOException {
    Set<String> changed = new TreeSet<>();
    try (TreeWalk files = snapshot.files()) {
      if (from.isPresent()) {
        files.addTree(from.get().getTree());
      } else {
        files.addTree(new EmptyTreeIterator());
      }
      files.addTree(to.getTree());
      files.setFilter(AndTreeFilter.create(TreeFilter.ANY_DIFF, files.getFilter()));
      while (files.next()) {
        changed.add(snapshot.projectPath(files.getPathString()));
      }
    }
    return changed;
  }

  static boolean isWork(String path) {
    return !path.isEmpty() && !Snapshot.isOwnFile(path);
  }
}
