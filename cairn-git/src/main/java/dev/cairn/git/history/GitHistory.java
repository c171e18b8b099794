package dev.cairn.git.history;

import dev.cairn.domain.history.History;
import dev.cairn.domain.history.Timeline;
import dev.cairn.domain.repository.internal.ManifestReader;
import dev.cairn.git.ProjectRepository;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.jgit.errors.AmbiguousObjectException;
import org.eclipse.jgit.errors.IncorrectObjectTypeException;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.errors.RevisionSyntaxException;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;

/** The history of the Git repository that holds a project's folder. */
public record GitHistory(Path projectDir, ManifestReader manifests) implements History {
  private interface TipFinder {
    Optional<ObjectId> tipOf(Repository git) throws IOException;
  }

  @Override
  public Optional<Timeline> open() {
    return ProjectRepository.open(projectDir)
        .flatMap(project -> timelineOf(project, DefaultBranch::tipOf));
  }

  @Override
  public Optional<Timeline> openAt(String revision) {
    return ProjectRepository.open(projectDir)
        .flatMap(project -> timelineOf(project, git -> commit(git, revision)));
  }

  private static Optional<ObjectId> commit(Repository git, String revision) throws IOException {
    try {
      return Optional.ofNullable(git.resolve(revision + "^{commit}"));
    } catch (MissingObjectException
        | IncorrectObjectTypeException
        | AmbiguousObjectException
        | RevisionSyntaxException e) {
      return Optional.empty();
    }
  }

  private Optional<Timeline> timelineOf(ProjectRepository project, TipFinder finder) {
    Timeline timeline = null;
    try {
      Optional<ObjectId> tip = finder.tipOf(project.git());
      timeline = tip.isPresent() ? new GitTimeline(project, tip.get(), manifests) : null;
      return Optional.ofNullable(timeline);
    } catch (IOException e) {
      throw ProjectRepository.unreadable(e);
    } finally {
      if (timeline == null) {
        project.close();
      }
    }
  }
}
