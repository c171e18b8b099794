package dev.cairn.git.change;

import org.junit.jupiter.api.BeforeEach;

/** The same cases on a machine that has no {@code git}. */
class ChangesWithoutGitTest extends GitChangesTest {
  @BeforeEach
  void hideGit() {
    environment.remove("PATH");
  }
}
