package dev.cairn.git.checkout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.handoff.Note;
import dev.cairn.domain.repository.Dependency;
import dev.cairn.domain.repository.WorkSince;
import dev.cairn.domain.repository.internal.Head;
import dev.cairn.domain.store.Cache;
import dev.cairn.git.WorkTree;
import dev.cairn.sources.manifest.Manifests;
import dev.cairn.testkit.GitFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.jgit.api.Git;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GitCheckoutTest {
  @TempDir Path temp;
  private GitFixture repo;
  private GitCheckout checkout;

  @BeforeEach
  void open() {
    repo = GitFixture.init(temp.resolve("repo"));
    checkout = new GitCheckout(repo.dir(), Map.of(), new MapCache(), Manifests::new);
  }

  @Test
  void readsHeadUnbornLoosePackedAndDetached() throws Exception {
    assertThat(checkout.head()).isEmpty();
    String first = repo.commit("First");
    String second = repo.branch("feature/x").commit("Second");
    assertThat(checkout.head()).contains(new Head(second, "feature/x"));

    try (Git git = Git.open(repo.dir().toFile())) {
      git.packRefs().setAll(true).call();
    }
    assertThat(repo.dir().resolve(".git/refs/heads/feature/x")).doesNotExist();
    assertThat(checkout.head()).contains(new Head(second, "feature/x"));

    repo.checkout(first);
    assertThat(checkout.head()).contains(new Head(first, ""));
  }

  @Test
  void aLinkedWorktreeHasItsOwnHeadAndKnowsTheMainOne() throws IOException {
    repo.write("src/a.txt", "a").commit("First");
    GitFixture linked = repo.worktree(temp.resolve("linked"), "topic");
    String tip = linked.commit("On the topic");

    assertThat(
            new GitCheckout(linked.dir().resolve("src"), Map.of(), Cache.NONE, Manifests::new)
                .head())
        .contains(new Head(tip, "topic"));
    WorkTree tree = WorkTree.around(linked.dir().resolve("src")).orElseThrow();
    assertThat(tree.root()).isEqualTo(linked.dir().toRealPath());
    assertThat(tree.link()).contains(new WorkTree.Link("topic", repo.dir().toRealPath()));
    assertThat(WorkTree.around(repo.dir()).orElseThrow().link()).isEmpty();
  }

  @Test
  void theHistoryMarkFollowsTheDefaultBranchFromAnotherWorktree() {
    repo.commit("First");
    GitCheckout linked =
        new GitCheckout(
            repo.worktree(temp.resolve("linked"), "topic").dir(),
            Map.of(),
            Cache.NONE,
            Manifests::new);
    String before = linked.historyMark();
    assertThat(linked.historyMark()).isEqualTo(before);
    repo.commit("Second");
    assertThat(linked.historyMark()).isNotEqualTo(before);
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Making a link takes a privilege")
  void nothingOutsideTheProjectExists() throws IOException {
    Path outside = Files.writeString(temp.resolve("outside.txt"), "x");
    repo.write("src/a.txt", "a");
    Files.createSymbolicLink(repo.dir().resolve("out"), temp);
    Files.createSymbolicLink(repo.dir().resolve("in"), Path.of("src"));

    assertThat(List.of("src", "src/", "./src/a.txt", "in/a.txt")).allMatch(checkout::exists);
    assertThat(
            List.of(
                "../outside.txt",
                outside.toString(),
                "/src",
                "out/outside.txt",
                "src/b.txt",
                "a\0b",
                ""))
        .noneMatch(checkout::exists);
  }

  @Test
  void listsTheWorkAfterANote() {
    Note note = note(repo.write("a.txt", "a").commit("Before"), GitFixture.START);
    assertThat(checkout.workSince(note.commit(), note.writtenAt(), false))
        .isEqualTo(WorkSince.NOTHING);
    String second = repo.write("b.txt", "b").commit("Add b\nand more");
    String third = repo.delete("a.txt").write(".cairn/memory/x.yaml", "x").commit("Drop a");
    repo.write("new.txt", "n");

    WorkSince expected =
        new WorkSince(
            2,
            List.of(new WorkSince.Commit(third, "Drop a"), new WorkSince.Commit(second, "Add b")),
            List.of("a.txt", "b.txt"));
    assertThat(checkout.workSince(note.commit(), note.writtenAt(), false)).isEqualTo(expected);
    assertThat(checkout.workSince(note.commit(), note.writtenAt(), false)).isEqualTo(expected);
    assertThat(checkout.workSince(note.commit(), note.writtenAt(), true).changedFiles())
        .containsExactly("a.txt", "b.txt", "new.txt");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "0123456789012345678901234567890123456789", "HEAD~1"})
  void goesByTimeWhenTheNotesCommitIsUnknown(String commit) {
    repo.write("a.txt", "a").commit("Before");
    repo.write("b.txt", "b").commit("After");
    repo.write("c.txt", "c").commit("Later");

    WorkSince work = checkout.workSince(commit, GitFixture.START.plusSeconds(60), false);
    assertThat(work.commits())
        .extracting(WorkSince.Commit::subject)
        .containsExactly("Later", "After");
    assertThat(work.changedFiles()).containsExactly("b.txt", "c.txt");
  }

  @Test
  void olderCommitsOfAnotherBranchAreNotNewWork() {
    repo.commit("Base");
    repo.branch("other").write("old.txt", "o").commit("Old work");
    String noted = repo.checkout("main").commit("Noted");
    Note note = note(noted, GitFixture.START.plus(Duration.ofMinutes(150)));
    repo.checkout("other").write("new.txt", "n").commit("New work");

    assertThat(checkout.workSince(note.commit(), note.writtenAt(), false).changedFiles())
        .containsExactly("new.txt");
  }

  @Test
  void aFolderOfAMonorepoSeesOnlyItsOwnWork() {
    Note note = note(repo.write("app/a.txt", "a").commit("Before"), GitFixture.START);
    repo.by("author2").write("lib/b.txt", "b").commit("Elsewhere");
    repo.by("author3").move("app/a.txt", "app/c.txt").commit("Here");
    repo.write("app/d.txt", "d").write("lib/e.txt", "e");
    GitCheckout app =
        new GitCheckout(repo.dir().resolve("app"), Map.of(), Cache.NONE, Manifests::new);

    assertThat(app.workSince(note.commit(), note.writtenAt(), true).commitCount()).isEqualTo(1);
    assertThat(app.workSince(note.commit(), note.writtenAt(), true).changedFiles())
        .containsExactly("a.txt", "c.txt", "d.txt");
    assertThat(app.countFiles("*.txt")).isEqualTo(1);
    assertThat(app.recentAuthors(GitFixture.START.plus(Duration.ofDays(1)))).isEqualTo(2);
    assertThat(app.departures(Set.of("a.txt")).get("a.txt").renamedTo()).containsExactly("c.txt");
  }

  @Test
  void countsPeopleOnceAndBotsNever() {
    repo.write(".mailmap", "# aliases\n<author1@example.com> <alias1@example.com>\n");
    List.of("author1", "alias1", "author2", "dependabot[bot]", "release-bot")
        .forEach(name -> repo.by(name).commit("Work"));

    assertThat(checkout.recentAuthors(GitFixture.START.plus(Duration.ofDays(30)))).isEqualTo(2);
    assertThat(checkout.recentAuthors(GitFixture.START.plus(Duration.ofDays(91)))).isZero();
    assertThat(checkout.recentAuthors(GitFixture.START.minus(Duration.ofDays(30)))).isZero();
  }

  @Test
  void worksWithoutGit() throws IOException {
    Path plain = Files.createDirectory(temp.resolve("plain"));
    Files.writeString(plain.resolve("package.json"), "{\"dependencies\":{\"dayjs\":\"1\"}}");
    GitCheckout folder = new GitCheckout(plain, Map.of(), new MapCache(), Manifests::new);

    assertThat(folder.head()).isEmpty();
    assertThat(folder.historyMark()).isEmpty();
    assertThat(folder.workSince("", Instant.EPOCH, true)).isEqualTo(WorkSince.NOTHING);
    assertThat(folder.countFiles("*.json")).isEqualTo(1);
    assertThat(folder.dependencies()).containsExactly(new Dependency("npm", "dayjs"));
    assertThat(folder.departures(Set.of("package.json", "*.json", "gone.js")))
        .containsOnlyKeys("gone.js");

    Files.writeString(plain.resolve("package.json"), "{\"dependencies\":{\"luxon\":\"1\"}}");
    assertThat(folder.dependencies()).containsExactly(new Dependency("npm", "luxon"));
  }

  @Test
  void aRepositoryThatCannotBeReadCallsNothingGone() {
    repo.write(".git/refs/heads/main", "1".repeat(40) + "\n");

    assertThat(checkout.departures(Set.of("gone.js"))).isEmpty();
    assertThat(checkout.workSince("", Instant.EPOCH, true)).isEqualTo(WorkSince.NOTHING);
  }

  private static Note note(String commit, Instant at) {
    return new Note("text", at, commit, "main");
  }
}
