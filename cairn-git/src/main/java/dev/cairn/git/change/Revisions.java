package dev.cairn.git.change;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.check.ChangeScope;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Text;
import java.io.IOException;
import java.util.List;
import org.eclipse.jgit.errors.AmbiguousObjectException;
import org.eclipse.jgit.errors.IncorrectObjectTypeException;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.errors.RevisionSyntaxException;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectReader;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.revwalk.filter.RevFilter;

/** Finds the commits that revisions name, and says why when a clone does not have them. */
final class Revisions {
  private final Repository git;
  private final ObjectReader reader;

  Revisions(Repository git, ObjectReader reader) {
    this.git = git;
    this.reader = reader;
  }

  RevCommit commit(String revision) throws IOException {
    try (RevWalk walk = new RevWalk(reader)) {
      return commit(revision, walk);
    }
  }

  /** The last commit that both ends of the range share. */
  RevCommit forkPoint(ChangeScope.Range range) throws IOException {
    try (RevWalk walk = new RevWalk(reader)) {
      walk.setRevFilter(RevFilter.MERGE_BASE);
      walk.markStart(List.of(commit(range.from(), walk), commit(range.to(), walk)));
      RevCommit base = walk.next();
      if (base == null) {
        throw failure(
            Message.of("{0} and {1} share no commit.", shown(range.from()), shown(range.to())));
      }
      return base;
    }
  }

  private RevCommit commit(String revision, RevWalk walk) throws IOException {
    try {
      ObjectId id = git.resolve(revision);
      if (id == null) {
        throw unknown(revision);
      }
      return walk.parseCommit(id);
    } catch (MissingObjectException
        | IncorrectObjectTypeException
        | AmbiguousObjectException
        | RevisionSyntaxException e) {
      throw unknown(revision);
    }
  }

  private CairnException unknown(String revision) throws IOException {
    return failure(Message.of("\"{0}\" names no commit in this clone.", shown(revision)));
  }

  private CairnException failure(Message problem) throws IOException {
    return new CairnException(
        CairnException.Code.GIT,
        reader.getShallowCommits().isEmpty()
            ? Message.of("{0} Correct the range, or run: git fetch", problem)
            : Message.of("{0} The clone is shallow. Run: git fetch --unshallow", problem));
  }

  private static String shown(String revision) {
    return Text.excerpt(revision, 60);
  }
}
