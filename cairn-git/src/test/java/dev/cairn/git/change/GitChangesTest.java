package dev.cairn.git.change;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.check.ChangeScope;
import dev.cairn.domain.check.internal.ChangeCheck;
import dev.cairn.sources.manifest.Manifests;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GitChangesTest extends CheckScenario {
  @BeforeEach
  void forbidEval() {
    entries.add(forbidding("text:eval(").build());
  }

  @Test
  void tellsTheIndexFromTheWorkingTreeBeforeTheFirstCommit() {
    repo.write("a.js", "eval(a)\n").stage().write("a.js", "\neval(a)\n");
    repo.write("new/b.js", "eval(b)\n");

    assertThat(found(check(new ChangeScope.Index()))).containsExactly("warning a.js:1");
    assertThat(found()).containsExactly("warning a.js:2", "warning new/b.js:1");
  }

  @Test
  void skipsIgnoredFilesUnlessTheyAreTracked() {
    repo.write("out/tracked.js", "").commit("Start");

    repo.write(".gitignore", "out/\n*.log\n").write("a.log", "eval(a)");
    repo.write("out/tracked.js", "eval(b)").write("out/built.js", "eval(c)");

    assertThat(found()).containsExactly("warning out/tracked.js:1");
  }

  @Test
  void followsAFileThatBecomesAFolderAndBack() {
    repo.write("a", "x").write("b/c", "y").commit("Start");

    repo.delete("a").write("a/in", "eval(a)").delete("b/c").delete("b").write("b", "eval(b)");

    assertThat(found()).containsExactly("warning a/in:1", "warning b:1");
  }

  @Test
  void readsTheIndexThatAHookIsGiven() throws IOException {
    repo.write("a.js", "").commit("Start");
    repo.write("a.js", "eval(a)\n").stage();
    Files.copy(repo.dir().resolve(".git/index"), repo.dir().resolve(".git/next-index"));
    repo.resetTo("HEAD");

    assertThat(found(check(new ChangeScope.Index()))).isEmpty();
    environment.put("GIT_INDEX_FILE", ".git/next-index");
    assertThat(found(check(new ChangeScope.Index()))).containsExactly("warning a.js:1");
  }

  @Test
  void seesOnlyItsOwnFolderOfAMonorepo() {
    String start = repo.write("web/a.js", "").commit("Start");
    repo.write("web/a.js", "eval(a)")
        .write("webby/b.js", "eval(b)")
        .write("c.js", "eval(c)")
        .stage();
    ChangeCheck web =
        new ChangeCheck(
            new GitChanges(repo.dir().resolve("web"), environment, new Manifests()),
            cache,
            List::of);

    assertThat(found(web.check(new ChangeScope.Index(), entries)))
        .containsExactly("warning a.js:1");
    assertThat(found(web.check(new ChangeScope.WorkingTree(), entries)))
        .containsExactly("warning a.js:1");
    repo.commit("More");
    assertThat(found(web.check(ChangeScope.range(start + ".."), entries)))
        .containsExactly("warning a.js:1");
  }

  @Test
  void readsALinkedWorktree() {
    repo.write("a.js", "").commit("Start");
    repo.write("main.js", "eval(m)").stage();

    repo = repo.worktree(dir.resolve("linked"), "side").write("a.js", "eval(a)").stage();

    assertThat(found()).containsExactly("warning a.js:1");
    assertThat(found(check(new ChangeScope.Index()))).containsExactly("warning a.js:1");
  }

  @Test
  void takesOtherLineEndingsForNoChange() {
    entries.add(forbidding("path:*.js").build());
    repo.write("a.js", "eval(a)\nb\n").commit("Start");

    repo.write("a.js", "eval(a)\r\nb\r\n");

    assertThat(found()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"main..topic", "main...topic", "main..", "@~1..@", "@^!", "topic^-"})
  void blamesABranchOnlyForItsOwnCommits(String range) {
    repo.write("old.js", "eval(old)\n").commit("Start");
    repo.branch("topic").write("new.js", "eval(new)\n").commit("Add");
    repo.checkout("main").delete("old.js").commit("Clean up");
    repo.checkout("topic");

    assertThat(found(check(ChangeScope.range(range)))).containsExactly("warning new.js:1");
  }

  @Test
  void failsOnARangeThatAShallowCloneCannotRead() {
    repo.commit("Start");
    String side = repo.branch("side").commit("Side");
    String tip = repo.checkout("main").commit("Tip");
    repo.write(".git/shallow", tip + "\n" + side + "\n");

    for (String range : List.of("HEAD~1..HEAD", "side..main", "1".repeat(40) + "..HEAD")) {
      assertThatThrownBy(() -> check(ChangeScope.range(range)))
          .isInstanceOfSatisfying(
              CairnException.class, e -> assertThat(e.code()).isEqualTo(CairnException.Code.GIT))
          .hasMessageContaining("--unshallow");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "main",
        "..",
        "a..b..c",
        "nowhere..main",
        "main^{tree}..main",
        "@{..main",
        "main~x..main",
        "main@{9}..main"
      })
  void neverPassesABadRangeAsClean(String range) {
    repo.commit("Start");

    assertThatThrownBy(() -> check(ChangeScope.range(range))).isInstanceOf(CairnException.class);
  }

  @Test
  void checksAnEditButNothingElseWithoutARepository() {
    ChangeCheck check =
        new ChangeCheck(
            new GitChanges(dir.resolve("nowhere"), environment, new Manifests()), cache, List::of);

    assertThat(found(check.check(new ChangeScope.Edit("./a.js", "a\n", "a\neval(b)\n"), entries)))
        .containsExactly("warning a.js:2");
    assertThatThrownBy(() -> check.check(new ChangeScope.Index(), entries))
        .hasMessageContaining("no Git repository");
  }
}
