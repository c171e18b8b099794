package dev.cairn.git;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.testkit.GitFixture;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProjectRepositoryTest {
  @TempDir Path dir;

  @Test
  void aFolderOutsideGitHasNoRepository() {
    assertThat(ProjectRepository.open(dir)).isEmpty();
    assertThat(ProjectRepository.open(dir.resolve("gone"))).isEmpty();
  }

  @Test
  void oneFolderOfAMonorepoNamesItsOwnPaths() {
    GitFixture.init(dir).write("apps/web/a.js", "a").commit("Start");

    try (ProjectRepository project =
        ProjectRepository.open(dir.resolve("apps/web")).orElseThrow()) {
      assertThat(project.prefix()).isEqualTo("apps/web/");
      assertThat(project.inProject("apps/web/a.js")).contains("a.js");
      assertThat(project.inProject("apps/website/a.js")).isEmpty();
    }
  }

  @Test
  void aLinkedWorktreeHasItsOwnHead() throws IOException {
    GitFixture main = GitFixture.init(dir.resolve("main"));
    String start = main.write("a.txt", "a").commit("Start");
    GitFixture linked = main.worktree(dir.resolve("linked"), "topic");
    String work = linked.write("b.txt", "b").commit("Work");

    assertThat(headOf(linked)).isEqualTo(work);
    assertThat(headOf(main)).isEqualTo(start);
  }

  @Test
  void theSameStepsInACloneGiveTheSameCommits() throws IOException {
    GitFixture origin = GitFixture.init(dir.resolve("origin"));
    origin.write("a.txt", "a").commit("Start");
    GitFixture clone = origin.cloneTo(dir.resolve("clone"));

    for (GitFixture repo : List.of(origin, clone)) {
      String tried = repo.branch("topic").move("a.txt", "b/a.txt").commit("Move");
      repo.checkout("main").merge("topic", "Merge topic");
      repo.revert(tried, "No good.");
    }

    assertThat(headOf(clone)).isEqualTo(headOf(origin));
    assertThat(clone.dir().resolve("a.txt")).hasContent("a");
    assertThat(clone.dirtyPaths()).isEmpty();
  }

  private static String headOf(GitFixture repo) throws IOException {
    try (ProjectRepository project = ProjectRepository.open(repo.dir()).orElseThrow()) {
      return project.git().resolve("HEAD").name();
    }
  }
}
