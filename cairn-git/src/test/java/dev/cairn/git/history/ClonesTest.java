package dev.cairn.git.history;

import static dev.cairn.git.history.Mined.packageJson;
import static dev.cairn.git.history.Mined.subjects;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.history.Progress;
import dev.cairn.domain.history.Timeline;
import dev.cairn.domain.history.internal.HistoryMiner;
import dev.cairn.domain.history.internal.MinedLessons;
import dev.cairn.domain.stage.Phase;
import dev.cairn.domain.stage.Stage;
import dev.cairn.domain.store.Cache;
import dev.cairn.sources.manifest.Manifests;
import dev.cairn.testkit.GitFixture;
import dev.cairn.testkit.InMemoryCache;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Scans of the clones that people really have. */
class ClonesTest {
  @TempDir Path tmp;
  private final Cache cache = new InMemoryCache();
  private GitFixture repo;
  private String start;
  private String drop;

  @BeforeEach
  void dropMoment() {
    repo = GitFixture.init(tmp.resolve("shop"));
    start = repo.write("package.json", packageJson("moment", "lodash")).commit("Start");
    drop = repo.write("package.json", packageJson("lodash")).commit("Drop moment");
  }

  private HistoryMiner historyMiner() {
    return Mined.historyMiner(repo.dir(), cache);
  }

  private MinedLessons scan() {
    return historyMiner().catchUp(Progress.NONE);
  }

  private String dropLodash() {
    return repo.write("package.json", packageJson()).commit("Drop lodash");
  }

  @Test
  void withoutGitOrCommitsThereIsNothingToLearn() throws IOException {
    Path plain = Files.createDirectory(tmp.resolve("plain"));
    Path unborn = GitFixture.init(tmp.resolve("unborn")).dir();

    assertThat(new Mined(plain).learned().tip()).isEmpty();
    assertThat(new Mined(unborn).learned().tip()).isEmpty();
    assertThat(new Mined(unborn).report().lessons()).isEmpty();
  }

  @Test
  void theCachedResultNeedsNoRepository() {
    scan();
    HistoryMiner offline =
        new HistoryMiner(
            () -> {
              throw new AssertionError("opened Git");
            },
            cache);

    assertThat(offline.cached().map(Mined::subjects)).contains(List.of("moment"));
  }

  @Test
  void aLaterScanReadsOnlyTheNewCommits() {
    scan();
    dropLodash();
    List<Integer> totals = new ArrayList<>();

    MinedLessons learned = historyMiner().catchUp((done, total) -> totals.add(total));

    assertThat(totals).containsExactly(1);
    assertThat(learned.commits()).isEqualTo(3);
    assertThat(subjects(learned)).containsExactly("lodash", "moment");
  }

  @Test
  void scanningStepByStepTeachesWhatOneScanOfACloneDoes() {
    Random random = new Random(4);
    for (int step = 0; step < 20; step++) {
      String[] names =
          Stream.of("moment", "lodash", "zod", "dayjs")
              .filter(it -> random.nextBoolean())
              .toArray(String[]::new);
      repo.write("package.json", packageJson(names)).commit("Step " + step);
      String code = "export const setting = " + random.nextInt(3) + ";\n";
      String tried =
          repo.write("part" + step % 4 + ".js", code + (step % 8 < 4 ? "a" : "b"))
              .commit("Try " + step);
      if (random.nextBoolean()) {
        repo.revert(tried, "");
      }
      scan();
    }

    MinedLessons atOnce = new Mined(repo.cloneTo(tmp.resolve("clone")).dir()).learned();

    assertThat(atOnce.lessons()).hasSizeGreaterThan(3).isEqualTo(scan().lessons());
    assertThat(atOnce.revision()).isEqualTo(scan().revision());
    assertThat(atOnce.stage()).isEqualTo(scan().stage());
  }

  @Test
  void onlyTheDefaultBranchTeaches() {
    repo.branch("experiment");
    dropLodash();
    assertThat(subjects(scan())).containsExactly("moment");

    repo.checkout(start);
    assertThat(subjects(scan())).containsExactly("moment");

    Path worktree = repo.worktree(tmp.resolve("tree"), "other").dir();
    assertThat(new Mined(worktree).subjects()).containsExactly("moment");
  }

  @Test
  void aScanAlsoLearnsTheRevertsOfTheCheckedOutBranch() {
    repo.branch("experiment");
    String tried = repo.write("prices.js", "cache(prices);\n").commit("Cache prices");
    String revert = repo.revert(tried, "Customers were charged old prices.");

    assertThat(subjects(historyMiner().withBranch(scan())))
        .containsExactly("Cache prices", "moment");
    assertThat(subjects(scan())).containsExactly("moment");

    repo.checkout(revert);
    assertThat(subjects(historyMiner().withBranch(scan()))).containsExactly("moment");
  }

  @Test
  void aRewrittenHistoryIsReadAgainEvenIfTheOldTipIsGone() throws IOException {
    scan();
    repo.resetTo(start).write("package.json", packageJson("moment")).commit("Drop lodash");
    assertThat(looseObject(drop).toFile().delete()).as("a read-only file on Windows too").isTrue();

    assertThat(subjects(scan())).containsExactly("lodash");
  }

  @Test
  void aShallowCloneSaysSoAndLearnsTheRestLater() throws IOException {
    dropLodash();
    Path shallow = Files.writeString(repo.dir().resolve(".git/shallow"), drop + "\n");
    assertThat(subjects(scan())).containsExactly("lodash");
    assertThat(scan().warnings()).singleElement().asString().contains("git fetch --unshallow");

    Files.delete(shallow);

    assertThat(subjects(scan())).containsExactly("lodash", "moment");
    assertThat(scan().warnings()).isEmpty();
  }

  @Test
  void aPartialCloneSaysSoAndLearnsTheRestLater() throws IOException {
    Path manifest;
    try (Timeline timeline = new GitHistory(repo.dir(), new Manifests()).open().orElseThrow()) {
      manifest = looseObject(timeline.blob(start, "package.json"));
    }
    Path aside = Files.move(manifest, tmp.resolve("aside"));
    assertThat(subjects(scan())).isEmpty();
    assertThat(scan().warnings()).singleElement().asString().contains("partial");

    Files.move(aside, manifest);

    assertThat(subjects(scan())).containsExactly("moment");
    assertThat(scan().warnings()).isEmpty();
  }

  @Test
  void aFolderOfAMonorepoLearnsOnlyItsOwnLessons() {
    repo.write("web/package.json", packageJson("jquery", "lodash")).commit("Add the site");
    repo.write("web/package.json", packageJson("lodash")).commit("Drop jquery");
    repo.revert(repo.write("web/src/menu.js", "animate(menu);\n").commit("Animate the menu"), "");
    repo.revert(repo.write("api/cache.js", "cache(prices);\n").commit("Cache prices"), "");

    MinedLessons web = new Mined(repo.dir().resolve("web")).learned();

    assertThat(subjects(web)).containsExactly("Animate the menu", "jquery");
    assertThat(web.lessons().get(0).entry().files()).containsExactly("src/menu.js");
  }

  @Test
  void anEarlierRevisionStillKnowsALessonThatWasOverturnedSince() {
    repo.write("package.json", packageJson("moment", "lodash")).commit("Bring moment back");
    assertThat(subjects(scan())).isEmpty();

    assertThat(historyMiner().asOf("HEAD~1").map(Mined::subjects)).contains(List.of("moment"));
    assertThat(historyMiner().asOf(start).map(Mined::subjects)).contains(List.of());
    assertThat(historyMiner().asOf(drop).map(Mined::subjects)).contains(List.of("moment"));
    assertThat(historyMiner().cached().map(Mined::subjects)).contains(List.of());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "nowhere",
        "HEAD~9",
        "HEAD:package.json",
        "@{",
        "0123456789012345678901234567890123456789"
      })
  void aRevisionThatNamesNoCommitKnowsNothing(String revision) {
    assertThat(historyMiner().asOf(revision)).isEmpty();
  }

  @Test
  void theStageComesWithItsFigures() {
    repo.by("second").at(GitFixture.START.plus(Duration.ofDays(40)));
    dropLodash();

    Stage stage = scan().stage();

    assertThat(stage.phase()).isEqualTo(Phase.EXPLORATION);
    assertThat(stage.isConfirmed()).isFalse();
    assertThat(stage.evidence())
        .extracting(Stage.Evidence::signal)
        .contains("age in months: 1", "contributors in the last 90 days: 2");
  }

  private Path looseObject(String id) {
    return repo.dir().resolve(".git/objects").resolve(id.substring(0, 2)).resolve(id.substring(2));
  }
}
