package dev.cairn.git.change;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.cairn.domain.check.ChangeScope;
import dev.cairn.domain.check.CheckReport;
import dev.cairn.domain.check.SkippedFile;
import dev.cairn.domain.check.internal.ChangeCheck;
import dev.cairn.domain.check.internal.ChangedFile;
import dev.cairn.domain.repository.internal.Head;
import dev.cairn.git.checkout.GitCheckout;
import dev.cairn.sources.manifest.Manifests;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Repositories that the real {@code git} made. A flag says whether Cairn may ask it too. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "Runs a POSIX shell")
class GitsOwnMeaningTest extends CheckScenario {
  private static final ChangeScope STAGED = new ChangeScope.Index();
  private static final ChangeScope WORKING = new ChangeScope.WorkingTree();
  private static final String START =
      "mkdir src lib; echo a >src/a.js; echo b >lib/b.js; git add .; git commit -m First;";

  private Path work;

  @BeforeEach
  void start() throws Exception {
    entries.add(forbidding("text:eval(", "path:lib/**", "dependency:badlib").build());
    Files.writeString(
        dir.resolve(".gitconfig"),
        "[user]\nname=A\nemail=a@example.com\n[init]\ndefaultBranch=main\n");
    work = Files.createDirectory(dir.resolve("work"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "git init;" + START + "git update-index --split-index",
        "git init;" + START + "git update-index --index-version 4",
        "git init;" + START + "git sparse-checkout set --cone --sparse-index src",
        "git init --object-format=sha256;" + START,
        "git init --ref-format=reftable || git init;" + START,
        "git init;"
            + START
            + "git config diff.relative true; git config status.showUntrackedFiles no; git config color.ui always"
      })
  void checksEveryFormOfRepository(String setUp) throws Exception {
    sh(setUp);
    sh("echo 'eval(1)' >>src/a.js; git add src; echo 'eval(2)' >src/new.js");

    assertThat(found(STAGED)).containsExactly("warning src/a.js:2");
    assertThat(found(WORKING)).containsExactly("warning src/a.js:2", "warning src/new.js:1");
    sh("git commit -m Second");
    assertThat(found(ChangeScope.range("@~..@"))).containsExactly("warning src/a.js:2");
  }

  @Test
  void aLinkedWorktreeHasItsOwnHeadInAnyFormatOfRefs() throws Exception {
    sh(
        "git init --ref-format=reftable ../main || git init ../main; cd ../main;"
            + START
            + "git worktree add ../work -b side");
    String tip = sh("git commit -q --allow-empty -m Side; git rev-parse HEAD").get(0);

    assertThat(GitCheckout.headOf(work, environment, cache)).contains(new Head(tip, "side"));
  }

  @Test
  void withoutGitItSaysWhatWouldHelpAndBlamesNoOne() throws Exception {
    sh("git init;" + START + "git update-index --split-index");
    environment.remove("PATH");

    assertThatThrownBy(() -> found(STAGED))
        .hasMessageContaining("Put git on PATH")
        .hasMessageNotContaining("fsck");
    assertThat(changes().obstacles()).singleElement().asString().contains("commits go unchecked");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void listsTheFilesThatGitDoesAfterRandomSteps(boolean withGit) throws Exception {
    List<String> steps =
        List.of(
            "echo $n >>$f",
            "echo $n >$f; git add $f",
            "echo $n >$f; git add -N $f",
            "rm $f",
            "git rm -f $f",
            "git mv $f $f.$n",
            "git commit -m $n",
            "rm $f; ln -s to$n $f; git add $f",
            "git add -A",
            "git stash");
    List<String> files = List.of("src/a.js", "lib/b.js", "c", "src/d");
    Random random = new Random(14);
    sh("git init;" + START);
    environment.compute("PATH", (name, path) -> withGit ? path : "");
    for (int n = 0; n < 30; n++) {
      String step =
          "f="
              + files.get(random.nextInt(files.size()))
              + "; n="
              + n
              + "; mkdir -p src lib; test -L $f && rm $f; "
              + steps.get(random.nextInt(steps.size()));
      sh("set +e; " + step + "; true");

      assertThat(paths(STAGED))
          .as(step)
          .containsExactlyInAnyOrderElementsOf(sh("git diff --cached --name-only --no-renames"));
      assertThat(paths(WORKING))
          .as(step)
          .containsExactlyInAnyOrderElementsOf(
              sh(
                  "cp .git/index ../all; export GIT_INDEX_FILE=$HOME/all; git add -A; git diff --cached --name-only --no-renames"));
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aMergeAnswersOnlyForItsOwnLines(boolean withGit) throws Exception {
    sh(
        """
        git init; mkdir lib; seq 20 >lib/b.js; seq 30 50 >old.js; echo x >x.js; git add .; git commit -m First
        git checkout -b one; echo 'eval(1)' >>old.js; echo 21 >>lib/b.js; echo one >x.js
        echo badlib >requirements.txt; git add .; git commit -m One
        git checkout main; git mv old.js new.js; seq 0 20 >lib/b.js; echo main >x.js; git commit -am Main
        git merge one || true""");
    environment.compute("PATH", (name, path) -> withGit ? path : "");
    assertThat(found(WORKING)).isEmpty();
    assertThatThrownBy(() -> found(STAGED)).hasMessageContaining("x.js has a merge conflict");

    sh("echo 'eval(2)' >x.js; git add x.js");

    assertThat(found(STAGED)).containsExactly("warning x.js:1");
    assertThat(found(WORKING)).containsExactly("warning x.js:1");
  }

  @Test
  void anOctopusMergeAnswersForNoneOfItsParents() throws Exception {
    sh(
        "git init;"
            + START
            + """
        for b in one two; do git checkout -b $b main; echo "eval($b)" >$b.js; git add .; git commit -m $b; done
        git checkout main; git merge --no-ff --no-commit one two""");

    assertThat(paths(STAGED)).isEmpty();
  }

  @Test
  void ignoresWhatAnIncludedConfigIgnores() throws Exception {
    sh(
        "git init;"
            + START
            + """
        echo '*.log' >~/ignore; git config -f ~/work.cfg core.excludesFile '~/ignore'
        git config --global includeIf.onbranch:main.path work.cfg; echo 'eval(1)' | tee a.log >b.js""");

    assertThat(found(WORKING)).containsExactly("warning b.js:1");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"@{u}..", "@{-1}..@", ":/First..:/Second", "@^{/First}..", "v1..", "@{1}.."})
  void takesRevisionsAsGitSpellsThem(String range) throws Exception {
    sh(
        "git init;"
            + START
            + "git tag -am One v1; git checkout --track -b topic; echo 'eval(1)' >c.js; git add .; git commit -m Second");

    assertThat(found(ChangeScope.range(range))).containsExactly("warning c.js:1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"@{u}..", "--all..", "^main..", "main:src.."})
  void namesARevisionThatIsNoCommit(String range) throws Exception {
    sh("git init;" + START);

    assertThatThrownBy(() -> found(ChangeScope.range(range)))
        .hasMessageContaining("names no commit");
  }

  @ParameterizedTest
  @ValueSource(strings = {"plain", "a=b", "without git"})
  void startsNoProgramThatTheRepositoryNames(String filter) throws Exception {
    sh(
        "git init;"
            + START
            + """
        printf '#!/bin/sh\\ntouch "%s/ran"\\n' ~ >~/spy; chmod +x ~/spy
        echo 'eval(1)' >c.js; git add c.js; git commit -m Second; echo 'eval(2)' >d.js; git add d.js
        """
            + "f="
            + filter.replace(' ', '-')
            + """

        echo "* filter=$f diff=x" >.gitattributes; touch -t 200101010000 src/a.js; cp ~/spy .git/hooks/post-index-change
        for key in core.fsmonitor diff.external diff.x.command diff.x.textconv "filter.$f.clean"; do
          git config "$key" ~/spy
        done""");
    environment.compute("PATH", (name, path) -> filter.contains(" ") ? "" : path);

    assertThat(found(WORKING)).containsExactly("warning d.js:1");
    assertThat(found(STAGED)).containsExactly("warning d.js:1");
    assertThat(found(ChangeScope.range("@~.."))).containsExactly("warning c.js:1");
    assertThat(dir.resolve("ran")).doesNotExist();
    sh("git status || true");
    assertThat(dir.resolve("ran")).exists();
  }

  @ParameterizedTest
  @ValueSource(strings = {"blob:none", "tree:0"})
  void aPartialCloneFetchesNothingAndSaysHowToGetWhatARangeLacks(String filter) throws Exception {
    sh(
        "git init ../origin; cd ../origin;"
            + START
            + "echo 'eval(1)' >>src/a.js; git commit -am Second; git config uploadpack.allowFilter true");
    sh(
        "git clone --filter="
            + filter
            + " file://$HOME/origin .; echo 'eval(2)' >>src/a.js; git add .");
    assertThat(found(STAGED)).containsExactly("warning src/a.js:3");

    assertThatThrownBy(() -> found(ChangeScope.range("@~..")))
        .hasMessageContaining("partial clone")
        .satisfies(refusal -> sh(refusal.getMessage().replaceFirst(".*Run: ", "")));

    assertThat(found(ChangeScope.range("@~.."))).containsExactly("warning src/a.js:2");
  }

  @Test
  void aMissingBlobIsNoCleanCheck() throws Exception {
    sh(
        "git init;"
            + START
            + "echo new >c.js; git add .; rm -f .git/objects/$(git rev-parse :c.js | sed 's|..|&/|')");

    assertThatThrownBy(() -> found(STAGED)).hasMessageContaining("is missing");
  }

  @Test
  void aBareRepositoryHasRangesAndNoFiles() throws Exception {
    sh(
        "git init ../origin; cd ../origin;"
            + START
            + "echo 'eval(1)' >c.js; git add .; git commit -m Second; git clone --bare . ../work");

    assertThat(found(ChangeScope.range("@~.."))).containsExactly("warning c.js:1");
    assertThatThrownBy(() -> found(WORKING)).hasMessageContaining("bare repository");
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "Needs file names that are not UTF-8")
  void readsFilesOfAnyName() throws Exception {
    sh(
        "git init; for name in 'caf\\351' 'caf\\350' 'a b%%20' ':(top)*' 'two\\nlines'; do echo 'eval(1)' >\"$(printf \"$name\")\"; done");

    assertThat(found(WORKING)).hasSize(5).contains("warning café:1", "warning a b%20:1");
  }

  @Test
  void namesWhatItMayNotReadAndChecksTheRest() throws Exception {
    sh(
        "git init;"
            + START
            + "mkdir closed; echo x | tee closed/x lib/b.js >key; chmod 0 closed key lib/b.js; echo 'eval(1)' >c.js");
    assumeFalse(Files.isReadable(work.resolve("key")), "root may read anything");

    CheckReport report = new ChangeCheck(changes(), cache, List::of).check(WORKING, entries);

    assertThat(found(report)).containsExactly("warning c.js:1");
    assertThat(report.skipped())
        .extracting(SkippedFile::file)
        .containsExactly("closed/", "key", "lib/b.js");
  }

  private GitChanges changes() {
    return new GitChanges(work, environment, new Manifests());
  }

  private List<String> found(ChangeScope scope) {
    return found(new ChangeCheck(changes(), cache, List::of).check(scope, entries));
  }

  private List<String> paths(ChangeScope scope) {
    return changes().read(scope).files().stream().map(ChangedFile::path).toList();
  }

  private List<String> sh(String script) throws IOException, InterruptedException {
    Path err = dir.resolve("stderr");
    ProcessBuilder shell =
        new ProcessBuilder("sh", "-ec", script)
            .directory(work.toFile())
            .redirectError(err.toFile());
    shell.environment().clear();
    shell.environment().putAll(environment);
    shell.environment().put("PATH", System.getenv("PATH"));
    Process process = shell.start();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(new String(Files.readAllBytes(err), UTF_8)).isZero();
    return out.lines().toList();
  }
}
