package dev.cairn.domain.history.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.history.HistoryReport.RevertRow;
import dev.cairn.domain.history.Lesson;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.signal.SignalType;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RevertLessonsTest {
  private static final String PLAIN = "return database.price(item);\n";
  private static final String CACHED =
      "const cached = cache.get(item);\nif (cached) return cached;\n" + PLAIN;

  private final InMemoryHistory repo = new InMemoryHistory();
  private final Mined mined = new Mined(repo);

  @BeforeEach
  void start() {
    repo.write("src/prices.js", PLAIN).commit("Start");
  }

  private String tryCache(String message) {
    return repo.write("src/prices.js", CACHED).commit(message);
  }

  @Test
  void theSubjectIsWhatWasTried() {
    String tried = tryCache("feat: cache prices (#12)");
    String revert = repo.revert(tried, "It served stale prices.");

    Entry entry = mined.only().entry();
    assertThat(mined.only().worthSaving()).isTrue();
    assertThat(entry.subject()).isEqualTo("cache prices");
    assertThat(entry.reason()).isEqualTo("Commit: “It served stale prices.”");
    assertThat(entry.files()).containsExactly("src/prices.js");
    assertThat(entry.commits()).containsExactly(revert, tried);
    assertThat(mined.report().reverts()).containsExactly(new RevertRow(revert, tried, true, false));
  }

  @ParameterizedTest
  @ValueSource(strings = {"revert: Cache prices", "Revert \"Cache prices (#12)\" (#13)"})
  void aMessageThatNamesNoCommitIsMatchedByTitle(String message) {
    String tried = tryCache("Cache prices (#12)");
    String revert = repo.undo(tried).commit(message);

    assertThat(mined.subjects()).containsExactly("Cache prices");
    assertThat(mined.report().reverts()).containsExactly(new RevertRow(revert, tried, true, true));
  }

  @Test
  void aRevertThatWasRevertedIsNoLesson() {
    String revert = repo.revert(tryCache("Cache prices"), "");
    Entry lesson = mined.only().entry();
    repo.revert(revert, "");

    assertThat(mined.subjects()).isEmpty();
    assertThat(mined.whyOverturned(lesson)).get().asString().contains("itself reverted");
    assertThat(mined.report().reverts()).hasSize(2).noneMatch(RevertRow::standing);
  }

  @Test
  void aChangeThatLandsAgainUnderAnotherTitleIsNoLesson() {
    repo.revert(tryCache("Cache prices"), "");
    Entry lesson = mined.only().entry();
    repo.move("src/prices.js", "lib/prices.js").commit("Move the sources");
    assertThat(mined.whyOverturned(lesson)).isEmpty();

    repo.write("lib/prices.js", CACHED).commit("Speed up the checkout");

    assertThat(mined.subjects()).isEmpty();
    assertThat(mined.whyOverturned(lesson)).get().asString().contains("landed again");
  }

  @Test
  void aWideChangeIsKnownByTheFileThatShowsMostOfIt() {
    for (int module = 0; module < 8; module++) {
      repo.write("module" + module + "/flags.js", "export const cachePrices = true;\n");
    }
    repo.revert(tryCache("Cache prices"), "");
    assertThat(mined.only().entry().files()).first().isEqualTo("src/prices.js");

    tryCache("Speed up the checkout");

    assertThat(mined.subjects()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1.4.0",
        "Release v2.0.1",
        "chore(release): 1.4.0",
        "Bump version to 1.4",
        "Update the changelog",
        "[maven-release-plugin] prepare release 9.1",
        "Update Gradle from 9.1 to 9.3"
      })
  void aRevertedChoreIsAFactButNoLesson(String title) {
    repo.revert(tryCache(title), "");

    assertThat(mined.subjects()).isEmpty();
    assertThat(mined.report().reverts()).hasSize(1);
  }

  @Test
  void aRevertInsideOtherWorkIsNotSavedUnasked() {
    String tried = tryCache("Cache prices");
    repo.undo(tried).write("src/cart.js", "export const cart = [];\n");
    repo.commit(
        "Add a cart\n\n* Add a cart\n\n* Revert \"Cache prices\"\n\nThis reverts commit "
            + tried
            + ".");

    assertThat(mined.only().worthSaving()).isFalse();
    assertThat(mined.only().entry().files()).containsExactly("src/prices.js");
  }

  @Test
  void aMoveOfMuchCodeIsARestructuringUntilItMovesAgain() {
    IntStream.range(0, 12).forEach(n -> repo.write("old/part" + n + ".js", "part(" + n + ");\n"));
    repo.commit("Add the parts");
    IntStream.range(0, 12).forEach(n -> repo.write("old/part" + n + ".js", "part( " + n + " );\n"));
    repo.commit("Reformat");
    assertThat(mined.subjects()).isEmpty();

    IntStream.range(0, 12).forEach(n -> repo.move("old/part" + n + ".js", "core/part" + n + ".js"));
    repo.commit("Move the parts");
    Lesson lesson = mined.only();
    assertThat(lesson.type()).isEqualTo(SignalType.LARGE_REFACTOR);
    assertThat(lesson.entry().subject()).isEqualTo("old/ → core/");

    IntStream.range(0, 12)
        .forEach(n -> repo.move("core/part" + n + ".js", "parts/part" + n + ".js"));
    repo.commit("Move them again");
    assertThat(mined.subjects()).containsExactly("core/ → parts/");
    assertThat(mined.whyOverturned(lesson.entry())).isPresent();
  }
}
