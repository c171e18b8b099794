package dev.cairn.git.history;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevWalk;

/** Finds the branch that a project's lessons come from. */
final class DefaultBranch {
  private static final String ORIGIN = Constants.R_REMOTES + "origin/";
  private static final List<String> USUAL_NAMES = List.of("main", "master", "trunk");

  private DefaultBranch() {}

  /** The tip of the default branch, else HEAD; empty before the first commit. */
  static Optional<ObjectId> tipOf(Repository git) throws IOException {
    String current = Objects.requireNonNullElse(git.getBranch(), "");
    for (String name : candidates(git, current)) {
      Optional<ObjectId> local = target(git, Constants.R_HEADS + name);
      Optional<ObjectId> remote = target(git, ORIGIN + name);
      if (local.isPresent() && remote.isPresent()) {
        // A lesson saved ahead of the checked-out branch would stand in the way of its next pull.
        return !name.equals(current) && leadsTo(git, local.get(), remote.get()) ? remote : local;
      }
      if (local.isPresent() || remote.isPresent()) {
        return local.or(() -> remote);
      }
    }
    return target(git, Constants.HEAD);
  }

  private static List<String> candidates(Repository git, String current) throws IOException {
    List<String> names = new ArrayList<>();
    Ref remoteHead = git.exactRef(ORIGIN + Constants.HEAD);
    if (remoteHead != null && remoteHead.isSymbolic()) {
      names.add(remoteHead.getTarget().getName().replace(ORIGIN, ""));
    }
    if (USUAL_NAMES.contains(current)) {
      names.add(current);
    }
    names.addAll(USUAL_NAMES);
    return names;
  }

  private static Optional<ObjectId> target(Repository git, String name) throws IOException {
    return Optional.ofNullable(git.exactRef(name)).map(Ref::getObjectId);
  }

  private static boolean leadsTo(Repository git, ObjectId from, ObjectId to) throws IOException {
    try (RevWalk walk = new RevWalk(git)) {
      walk.setRetainBody(false);
      return !from.equals(to) && walk.isMergedInto(walk.parseCommit(from), walk.parseCommit(to));
    }
  }
}
