package dev.cairn.git.checkout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.source.ProjectFiles;
import dev.cairn.domain.store.Cache;
import dev.cairn.sources.manifest.Manifests;
import dev.cairn.testkit.GitFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TrackedFilesTest {
  @TempDir Path temp;

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Making a link takes a privilege")
  void readsOnlyTheTextFilesOfTheProject(boolean committed) throws IOException {
    GitFixture repo = GitFixture.init(temp).write("other.txt", "o").write("app/src/a.txt", "a\r\n");
    repo.write("app/.cairn/config.yaml", "c").write("app/binary", "\0");
    repo.write("app/large", "x".repeat(TrackedFiles.MAX_BYTES + 1));
    Files.createSymbolicLink(temp.resolve("app/link"), Path.of("../other.txt"));
    if (committed) {
      repo.commit("First");
    }
    ProjectFiles files = filesOf(temp.resolve("app"));

    assertThat(files.paths()).containsExactlyInAnyOrder("binary", "large", "link", "src/a.txt");
    assertThat(files.read("src/a.txt")).contains("a\n");
    assertThat(
            List.of(
                "binary", "large", "link", "src", "gone", "", "../other.txt", ".cairn/config.yaml"))
        .allSatisfy(path -> assertThat(files.read(path)).isEmpty());
  }

  @Test
  void followsTheDiskUntilThereIsACommitAndThenHead() {
    GitFixture repo = GitFixture.init(temp).write("a.txt", "1");
    ProjectFiles files = filesOf(temp);
    String first = files.revision();
    repo.write("a.txt", "22");
    assertThat(files.revision()).isNotEqualTo(first);

    String commit = repo.commit("First");
    repo.write("a.txt", "333");
    assertThat(files.revision()).isEqualTo(commit);
    assertThat(files.read("a.txt")).contains("22");

    repo.commit("Second");
    assertThat(files.read("a.txt")).contains("333");
  }

  private static ProjectFiles filesOf(Path folder) {
    return new GitCheckout(folder, Map.of(), Cache.NONE, Manifests::new).files();
  }
}
