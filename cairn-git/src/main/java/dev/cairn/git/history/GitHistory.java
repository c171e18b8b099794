package dev.cairn.git.history;

import dev.cairn.domain.history.History;
import dev.cairn.domain.history.Timeline;
import dev.cairn.git.ProjectRepository;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.jgit.lib.ObjectId;

/** The history of the Git repository that holds a project's folder. */
public final class GitHistory implements History {
  private final Path projectDir;

  public GitHistory(Path projectDir) {
    this.projectDir = projectDir;
  }

  @Override
  public Optional<Timeline> open() {
    return ProjectRepository.open(projectDir).flatMap(GitHistory::timelineOf);
  }

  private static Optional<Timeline> timelineOf(ProjectRepository project) {
    Timeline timeline = null;
    try {
      Optional<ObjectId> tip = DefaultBranch.tipOf(project.git());
      timeline = tip.isPresent() ? new GitTimeline(project, tip.get()) : null;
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
