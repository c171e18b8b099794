package dev.cairn.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SafePathsTest {
  @TempDir Path root;

  @Test
  void aPathBelowTheRootNeedNotExist() throws IOException {
    assertThat(SafePaths.inside(root, "a/b.md")).isEqualTo(root.resolve("a/b.md"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"../x", "a/../../x", "/x", "/"})
  void noPathLeadsOut(String relative) {
    assertThatThrownBy(() -> SafePaths.inside(root, relative))
        .isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Making a link takes a privilege")
  void noStepMayBeALink() throws IOException {
    Files.createSymbolicLink(root.resolve("a"), Files.createDirectory(root.resolve("elsewhere")));

    assertThatThrownBy(() -> SafePaths.inside(root, "a/b.md"))
        .isInstanceOf(RefusedFileException.class);
  }
}
