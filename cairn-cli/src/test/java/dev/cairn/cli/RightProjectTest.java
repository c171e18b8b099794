package dev.cairn.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which project a folder is, in repositories that the real {@code git} made and moved. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "Runs a POSIX shell")
class RightProjectTest {
  private static final String UNRELATED =
      "mv app old; git init app; git -C app commit --allow-empty -m Other";

  private Sandbox box;

  @BeforeEach
  void start(@TempDir Path folder) throws IOException {
    box = new Sandbox(folder);
    Files.writeString(
        box.root().resolve("home/.gitconfig"),
        "[user]\nname=A\nemail=a@example.com\n[init]\ndefaultBranch=main\n");
    sh("git init app; cd app; mkdir src; echo a >src/a.js; git add .; git commit -m First");
  }

  @ParameterizedTest
  @ValueSource(strings = {UNRELATED, "mv app old; git init app"})
  void anUnrelatedRepositoryAtTheSamePathStartsAfresh(String replacement) {
    remember("app", "home");
    sh(replacement);
    assertThat(run("app", "boot").err()).contains("a different repository", "--name app");

    assertThat(say("app", "init")).contains("held the project app before");
    assertThat(say("app", "boot")).doesNotContain("monthly", "Half way");

    say("old", "init", "--name", "app");
    assertThat(say("old", "boot")).contains("monthly", "Half way");
  }

  @Test
  void anotherRepoStoreAtTheSamePathGetsNeitherTheHandoffNorTheLessons() {
    sh(
        "cd app; echo moment >requirements.txt; git add .; git commit -m Add; echo arrow >requirements.txt; git commit -am 'Replace moment with arrow because it is too big'");
    remember("app", "repo");
    assertThat(say("app", "context", "--task", "add moment")).contains("too big");
    sh(UNRELATED + "; mkdir -p app/.cairn/memory");

    assertThat(say("app", "context", "--task", "add moment")).doesNotContain("too big");
    say("app", "log", "Ran 3 tests");
    assertThat(say("app", "boot")).contains("Ran 3 tests").doesNotContain("Half way");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "mv app old; git clone old app",
        "mv app old; git init app; git -C app remote add origin git@example.com:acme/app",
        "cd app; git commit --amend -m Again; git reflog expire --expire=now --all; git gc --prune=now"
      })
  void aCloneOrARewrittenHistoryIsTheSameProject(String change) {
    sh("git -C app remote add origin https://example.com/Acme/app.git");
    remember("app", "home");
    sh(change);

    assertThat(say("app", "boot")).contains("monthly");
  }

  @Test
  void aProjectWithoutAFingerprintGainsOneWithItsNextWrite() {
    say("app", "init");
    sh("rm home/.cairn/projects/app/.fingerprint");
    say("app", "gotcha", "The build hangs");
    sh(UNRELATED);

    assertThat(run("app", "boot").err()).contains("a different repository");
  }

  @Test
  void aHandoffFollowsItsMovedRepoStoreAndNoMereNamesake() {
    remember("app", "repo");
    sh(
        "mv app moved; git init b/app; git -C b/app commit --allow-empty -m Other; cp -R moved/.cairn b/app");

    say("b/app", "init");
    say("moved", "init");

    assertThat(say("b/app", "boot")).doesNotContain("Half way");
    assertThat(say("moved", "boot")).contains("Half way");
  }

  @Test
  void aRestartedHistoryIsAttachedByName() {
    remember("app", "home");
    sh(UNRELATED);

    say("app", "init", "--name", "app");

    assertThat(say("app", "boot")).contains("monthly");
  }

  @Test
  void aFolderThatLostItsRepositoryIsServedWithAWarningUntilInit() {
    remember("app", "home");
    sh("mv app old; mkdir app");
    assertThat(say("app", "boot")).contains("no longer in a Git repository");

    say("app", "init");

    assertThat(say("app", "boot")).doesNotContain("no longer");
  }

  @ParameterizedTest
  @CsvSource({
    "home, : >index.json",
    "home, rm index.json",
    "home, echo {} >index.json",
    "repo, : >index.json"
  })
  void aProjectThatTheIndexLostComesBack(String store, String loss) {
    remember("app", store);
    sh("cd home/.cairn; " + loss);
    Sandbox.Run boot = run("app/src", "boot");
    assertThat(boot.out() + boot.err()).contains("index.json no longer lists it");

    say("app", "init");

    assertThat(say("app", "boot")).contains("monthly", "Half way");
  }

  @Test
  void aForgottenProjectIsOfferedButNotAttached() {
    remember("app", "home");
    say("app", "forget", "app");

    assertThat(say("app", "init")).contains("--name app");
    assertThat(say("app", "boot")).doesNotContain("monthly");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "git clone --sparse app clone",
        "git clone app clone; git -C clone sparse-checkout set --cone --sparse-index src"
      })
  void aStoreOutsideTheSparseCheckoutIsNamedAndLeftAlone(String clone) {
    remember("app", "repo");
    sh("git -C app add .; git -C app commit -m Memory; " + clone);

    assertThat(run("clone", "boot").err()).contains("git sparse-checkout add .cairn");
    assertThat(run("clone", "init").err()).contains("git sparse-checkout add .cairn");
    assertThat(run("clone", "init", "--store", "repo").exitCode()).isEqualTo(1);
    say("clone", "init", "--store", "home");
    assertThat(say("clone", "doctor")).contains("sparse checkout");
    assertThat(run("clone", "move", "--to", "repo").exitCode()).isEqualTo(1);
    assertThat(box.root().resolve("clone/.cairn")).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource({
    "shop/.bare, shop/one, repo",
    "shop/.bare, shop, home",
    "shop.git, shop/one, home",
    "shop/.git, shop/one, home"
  })
  void theWorktreesOfABareRepositoryShareOneProject(String bare, String initIn, String store) {
    sh(
        "git clone --bare app "
            + bare
            + "; mkdir -p shop; test ! -d shop/.bare || echo 'gitdir: .bare' >shop/.git");
    sh(
        "for tree in one two; do git -C "
            + bare
            + " worktree add \"$PWD/shop/$tree\" -b $tree; done");
    say(initIn, "init", "--store", store);
    say("shop/one", "decide", "Bill monthly", "--why", "The contract says so");

    assertThat(say("shop/two", "boot")).startsWith("Cairn boot: shop\n");
    assertThat(say("shop/two", "check")).contains("No findings");
    assertThat(say("app", "find", "monthly", "--all")).contains("Bill monthly");
  }

  @Test
  void initRegistersARepoStoreAndABranchWithoutItSaysSo() {
    say("app", "init", "--store", "repo");
    say("app", "decide", "Bill monthly", "--why", "The contract says so");
    assertThat(say("home", "status", "--all")).contains("app");
    assertThat(say("home", "find", "monthly", "--all")).contains("Bill monthly");

    sh("cd app; git add .; git commit -m Memory; git checkout @~");
    assertThat(say("app", "check")).contains(".cairn is missing");
    sh("rm -rf app/.cairn");
    say("app", "init", "--store", "home");
    assertThat(say("app", "boot")).doesNotContain("is missing");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aPurgeLeavesNoCopyWhereverTheProjectHasBeen(boolean forgottenFirst) {
    box.project("other", "home");
    remember("app", "home");
    sh("git -C app worktree add ../side");
    say("side", "context", "--task", "bill monthly");
    sh("git -C app worktree remove ../side; mv app moved");
    say("moved", "init", "--name", "app");
    say("moved", "context", "--task", "bill monthly");
    if (forgottenFirst) {
      say("moved", "forget", "app");
    }

    say("moved", "forget", "app", "--purge");

    Map<String, String> left = Sandbox.snapshot(box.cairnHome());
    assertThat(left.keySet())
        .noneMatch(
            file ->
                left.get(file).contains("contract says") || left.get(file).contains("Half way"));
    assertThat(say("other", "status")).doesNotContain("not been mined");
  }

  @Test
  void troubleFailsACheckButLetsACommitThrough() {
    say("app", "init");
    sh("echo damaged >app/.git/index");
    assertThat(run("app", "check", "--staged").exitCode()).isEqualTo(1);
    assertThat(say("app", "doctor")).contains("commits go unchecked");

    box.environment().put("GIT_INDEX_FILE", ".git/index");

    assertThat(run("app", "check", "--staged").succeeded().err())
        .contains("This commit was not checked");
    assertThat(run("app", "check", "--staged", "--strict").exitCode()).isEqualTo(1);
  }

  @Test
  void aSha256RepositoryHasRulesAndOnlyDoctorSpeaksOfItsHistory() {
    sh("git init --object-format=sha256 sha; cd sha; echo a >a.js; git add .; git commit -m First");
    assertThat(say("sha", "init")).contains("SHA-256");
    say("sha", "decide", "No eval", "--why", "Unsafe", "--file", "*.js", "--forbid", "text:eval(");
    sh("echo 'eval(1)' >>sha/a.js");

    assertThat(say("sha", "check")).contains("a.js:2: warning").doesNotContain("history");
    assertThat(say("sha", "boot")).doesNotContain("history");
    assertThat(say("sha", "doctor")).containsOnlyOnce("history");
  }

  private void remember(String folder, String store) {
    say(folder, "init", "--store", store);
    say(folder, "decide", "Bill monthly", "--why", "The contract says so", "--rejected", "yearly");
    say(folder, "now", "--set", "Half way");
  }

  private Sandbox.Run run(String folder, String... arguments) {
    return box.run(box.root().resolve(folder), arguments);
  }

  private String say(String folder, String... arguments) {
    Sandbox.Run run = run(folder, arguments).succeeded();
    return run.out() + run.err();
  }

  private void sh(String script) {
    ProcessBuilder shell = new ProcessBuilder("sh", "-ec", script).directory(box.root().toFile());
    shell.environment().clear();
    shell.environment().putAll(box.environment());
    box.finish(shell, "").succeeded();
  }
}
