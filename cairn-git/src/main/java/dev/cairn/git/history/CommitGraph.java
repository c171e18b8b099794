package dev.cairn.git.history;

import dev.cairn.domain.history.Commit;
import dev.cairn.domain.history.Progress;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.eclipse.jgit.errors.IncorrectObjectTypeException;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.lib.AbbreviatedObjectId;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectReader;
import org.eclipse.jgit.lib.PersonIdent;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevFlag;
import org.eclipse.jgit.revwalk.RevWalk;

/** The commits that lead to one tip, each parsed once. */
final class CommitGraph {
  /** Beyond this many, a message is read again when it is needed, to bound the heap. */
  private static final int MESSAGES_KEPT = 30_000;

  private static final int NEARBY_COMMITS = 2_000;

  /** How wrong a committer's clock may be before a search for an ancestor misses it. */
  private static final int CLOCK_SLACK_SECONDS = 30 * 24 * 3600;

  /** A commit of the main line, after those that it merged. */
  interface StepReader {
    void read(RevCommit commit, List<RevCommit> merged) throws IOException;
  }

  private final RevWalk walk;
  private final RevCommit tip;
  private boolean large;

  CommitGraph(ObjectReader reader, ObjectId tip) throws IOException {
    walk = new RevWalk(reader);
    this.tip = walk.parseCommit(tip);
  }

  String tip() {
    return tip.name();
  }

  RevCommit parse(String id) throws IOException {
    return parsed(walk.lookupCommit(ObjectId.fromString(id)));
  }

  boolean passesThrough(String id) throws IOException {
    RevCommit commit = tip;
    while (!commit.name().equals(id) && commit.getParentCount() > 0) {
      commit = parsed(commit.getParent(0));
    }
    return commit.name().equals(id);
  }

  void stepsAfter(String since, Progress progress, StepReader reader) throws IOException {
    RevFlag unread = walk.newFlag("unread");
    int total = mark(since, unread);
    Deque<RevCommit> line = new ArrayDeque<>();
    for (RevCommit commit = tip; commit != null && commit.has(unread); ) {
      line.push(commit);
      commit = commit.getParentCount() > 0 ? commit.getParent(0) : null;
    }
    int done = 0;
    for (RevCommit commit : line) {
      List<RevCommit> merged = takeAncestors(commit, unread);
      reader.read(commit, merged);
      done += merged.size() + 1;
      progress.advance(done, total);
    }
    walk.disposeFlag(unread);
  }

  private int mark(String since, RevFlag unread) throws IOException {
    walk.reset();
    walk.markStart(tip);
    if (!since.isEmpty()) {
      walk.markUninteresting(parse(since));
    }
    int count = 0;
    for (RevCommit commit = walk.next(); commit != null; commit = walk.next()) {
      commit.add(unread);
      large = ++count > MESSAGES_KEPT;
      if (large) {
        commit.disposeBody();
      }
    }
    return count;
  }

  /** The unread ancestors of a commit, parents before children. */
  private static List<RevCommit> takeAncestors(RevCommit start, RevFlag unread) {
    List<RevCommit> taken = new ArrayList<>();
    Deque<RevCommit> path = new ArrayDeque<>(List.of(start));
    start.remove(unread);
    while (!path.isEmpty()) {
      RevCommit next = null;
      for (RevCommit parent : path.element().getParents()) {
        next = next == null && parent.has(unread) ? parent : next;
      }
      if (next == null) {
        taken.add(path.pop());
      } else {
        next.remove(unread);
        path.push(next);
      }
    }
    return taken.subList(0, taken.size() - 1);
  }

  Optional<Commit> ancestor(String descendant, String abbreviatedId) throws IOException {
    for (ObjectId id :
        walk.getObjectReader().resolve(AbbreviatedObjectId.fromString(abbreviatedId))) {
      try {
        RevCommit wanted = walk.parseCommit(id);
        int oldest = wanted.getCommitTime() - CLOCK_SLACK_SECONDS;
        if (search(descendant, Integer.MAX_VALUE, oldest, wanted::equals).isPresent()) {
          return Optional.of(describe(wanted));
        }
      } catch (MissingObjectException | IncorrectObjectTypeException e) {
        // The message names no commit of this clone.
      }
    }
    return Optional.empty();
  }

  Optional<Commit> nearestAncestor(String descendant, Predicate<Commit> wanted) throws IOException {
    Optional<RevCommit> found =
        search(descendant, NEARBY_COMMITS, Integer.MIN_VALUE, it -> wanted.test(describe(it)));
    return found.isPresent() ? Optional.of(describe(found.get())) : Optional.empty();
  }

  private interface Check {
    boolean passes(RevCommit commit) throws IOException;
  }

  private Optional<RevCommit> search(String descendant, int limit, int oldest, Check check)
      throws IOException {
    Deque<RevCommit> pending = new ArrayDeque<>(List.of(parse(descendant)));
    Set<RevCommit> seen = new HashSet<>();
    while (!pending.isEmpty() && seen.size() < limit) {
      for (RevCommit parent : pending.remove().getParents()) {
        if (seen.add(parent)) {
          if (check.passes(parsed(parent))) {
            return Optional.of(parent);
          }
          if (parent.getCommitTime() >= oldest) {
            pending.add(parent);
          }
        }
      }
    }
    return Optional.empty();
  }

  Commit describe(RevCommit commit) throws IOException {
    walk.parseBody(commit);
    List<String> parents = new ArrayList<>(commit.getParentCount());
    for (RevCommit parent : commit.getParents()) {
      parents.add(parent.name());
    }
    PersonIdent author = commit.getAuthorIdent();
    Commit described =
        new Commit(
            commit.name(),
            parents,
            Instant.ofEpochSecond(commit.getCommitTime()),
            author == null ? "" : author.getEmailAddress().toLowerCase(Locale.ROOT),
            commit.getFullMessage());
    if (large) {
      commit.disposeBody();
    }
    return described;
  }

  private RevCommit parsed(RevCommit commit) throws IOException {
    walk.parseHeaders(commit);
    return commit;
  }
}
