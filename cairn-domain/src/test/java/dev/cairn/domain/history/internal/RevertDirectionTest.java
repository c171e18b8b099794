package dev.cairn.domain.history.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.memory.Entry;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a revert took back is read from its diff, and held against the tip. */
class RevertDirectionTest {
  private static final String PLAIN = "return database.price(item);\n";
  private static final String CACHED =
      """
      const cachedPrice = priceCache.get(item);
      if (cachedPrice && !isExpired(cachedPrice)) return cachedPrice;
      priceCache.set(item, database.price(item));
      """
          + PLAIN;

  private final InMemoryHistory repo = new InMemoryHistory();
  private final Mined mined = new Mined(repo);

  @ParameterizedTest
  @CsvSource({
    "revert: cache prices, true, cache prices",
    "revert: remove the price cache, true, the price cache",
    "revert: remove the price cache, false, remove the price cache",
    "revert: use the price cache, false,",
    "Revert back to the plain price, true,",
    "revert: speed up shipping, true,"
  })
  void aTitleCountsAsFarAsTheDiffBearsItOut(String title, boolean takesCacheOut, String subject) {
    repo.write("prices.js", takesCacheOut ? CACHED : PLAIN).commit("Start");
    repo.write("prices.js", takesCacheOut ? PLAIN : CACHED).commit(title);

    assertThat(mined.subjects()).isEqualTo(Stream.ofNullable(subject).toList());
  }

  @Test
  void aCommitThatNamesAChangeButLeavesItInTeachesNothing() {
    repo.write("prices.js", PLAIN).commit("Start");
    String tried = repo.write("prices.js", CACHED).commit("Cache prices");
    repo.write("prices.js", CACHED + "log.info('priced');")
        .commit("Revert \"Cache prices\"\n\nThis reverts commit " + tried + ".");

    assertThat(mined.subjects()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "revert: use chokidar v3",
        "Revert chokidar to latest v3",
        "Revert \"Upgrade chokidar to 4.0.1\""
      })
  void aVersionThatWasTakenBackIsTheDeadEndUntilTheProjectMovesOn(String title) {
    repo.write("package.json", "\"chokidar\": \"^4.0.1\",").commit("Start");
    repo.write("package.json", "\"chokidar\": \"^3.6.0\",").commit(title);
    repo.write("package.json", "\"chokidar\": \"~3.7.0\"").commit("Bump");
    Entry lesson = mined.only().entry();
    assertThat(lesson.subject()).isEqualTo("chokidar v4");

    repo.write("package.json", "\"chokidar\": \"^5.0.0\"").commit("Bump again");

    assertThat(mined.subjects()).isEmpty();
    assertThat(mined.whyOverturned(lesson)).get().asString().contains("no longer held back");
  }

  private Entry revertTheCache() {
    repo.write("prices.js", PLAIN).commit("Start");
    repo.revert(
        repo.write("prices.js", CACHED).commit("Cache prices for a minute"), "It leaked memory.");
    assertThat(mined.only().worthSaving()).isTrue();
    return mined.only().entry();
  }

  @Test
  void aChangeThatIsBackInAnotherFileIsNoLesson() {
    Entry lesson = revertTheCache();
    repo.write("lib/quotes.js", CACHED).commit("Speed up the checkout");

    assertThat(mined.subjects()).isEmpty();
    assertThat(mined.whyOverturned(lesson)).contains("The change is back, in lib/quotes.js.");
  }

  @Test
  void aCopyThatWasThereAllAlongIsNoComeback() {
    repo.write("lib/quotes.js", CACHED);

    assertThat(mined.whyOverturned(revertTheCache())).isEmpty();
  }

  @Test
  void aChangeThatIsBackInOtherWordsIsKnownByItsNames() {
    revertTheCache();
    repo.write(
            "prices.js",
            "let cachedPrice = priceCache[item];\nreturn isExpired(cachedPrice) ? load(item) : cachedPrice;")
        .commit("Speed up the checkout");

    assertThat(mined.subjects()).isEmpty();
  }

  @Test
  void aRemovalIsBackOnceTheNameInItsTitleHasGoneAgain() {
    repo.write("age.js", "const seconds = toDuration(age).seconds;\n").commit("Start");
    String tried =
        repo.write("age.js", "const seconds = convert(age, SECONDS);\n")
            .commit("Remove usage of toDuration()");
    repo.revert(tried, "It broke the build on old runtimes.");
    assertThat(mined.subjects()).hasSize(1);

    repo.write("age.js", "const seconds = age.inWholeSeconds;\n").commit("Tidy the ages");

    assertThat(mined.subjects()).isEmpty();
  }

  @Test
  void aChangeThatIsBackUnderItsTitleIsNoLessonWhereverItLanded() {
    revertTheCache();
    repo.write("memo.js", "memoize(price);").commit("perf: Cache prices for a minute (#20)");

    assertThat(mined.subjects()).isEmpty();
  }

  @Test
  void aChangeThatMayBeBackIsNotSaved() {
    revertTheCache();
    repo.write("prices.js", "return memo(() => database.price(item));")
        .commit("Let shops opt in to cache prices");

    assertThat(mined.only().worthSaving()).isFalse();
  }
}
