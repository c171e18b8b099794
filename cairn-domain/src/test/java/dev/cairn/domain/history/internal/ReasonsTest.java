package dev.cairn.domain.history.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What counts as a reason, where it is looked for, and what becomes of a lesson without one. */
class ReasonsTest {
  private static final String TOKEN = "ghp_" + "a1B2".repeat(9);
  private static final String WHY = "Customers were charged old prices.";

  private final InMemoryHistory repo = new InMemoryHistory();
  private final Mined mined = new Mined(repo);
  private String tried;

  @BeforeEach
  void tryACache() {
    repo.write("npm.deps", "moment")
        .write("prices.js", "// Never round, because tax comes later.\nprice(item);\n")
        .commit("Start");
    tried =
        repo.write("prices.js", "cached(() => price(item));\n")
            .commit("Cache prices\n\nThe database is too slow.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "Thanks to @someone for finding the crash",
        "Credit goes to the people on the forum",
        "Reviewed-by: A <a@example.com>\nChange-Id: I0123456789",
        "```\nError: the build is broken\n\nat line 3\n```",
        "See https://example.com/security/advisory",
        "https://example.com/why-it-is-broken",
        "Merge pull request 9170",
        "[ci maven-central-release]",
        "<!-- Say why it is broken -->\n- [x] Tests do not fail",
        "This undoes the earlier patch to the price list.",
        "The database is too slow.",
        "> The database is broken"
      })
  void aRevertWithoutAReasonIsOnlyHistory(String body) {
    repo.revert(tried, body);

    assertThat(mined.only().entry().reason()).isEmpty();
    assertThat(mined.only().worthSaving()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"Merged by mistake, before the review.", "It goes into the next major release."})
  void aChangeThatWasOnlyPutOffIsNotSaved(String body) {
    repo.revert(tried, body);

    assertThat(mined.only().worthSaving()).isFalse();
  }

  @Test
  void theSentenceThatNamesTheHarmIsQuoted() {
    repo.revert(
        tried,
        "We spoke on Monday. Nobody was sure. Then we measured. The cache leaks memory under load.");

    assertThat(mined.only().entry().reason())
        .isEqualTo("Commit: “The cache leaks memory under load.”");
  }

  @Test
  void theMergeMayGiveTheReason() {
    repo.checkout("undo").revert(tried, "");
    repo.checkout("main")
        .merge(
            "undo", tried, "Merge pull request #7 from undo\n\nRevert \"Cache prices\"\n\n" + WHY);

    assertThat(mined.only().entry().reason()).isEqualTo("Commit: “" + WHY + "”");
    assertThat(mined.only().worthSaving()).isTrue();
  }

  @Test
  void theGainThatAMergeIsNamedForIsTheReasonOfItsRemovals() {
    repo.checkout("light")
        .write("npm.deps", "")
        .commit("Remove moment\n\nIt was simpler than feared.");
    repo.checkout("main")
        .merge("light", tried, "Merge pull request #8 from light\n\nReduce the bundle size");

    assertThat(mined.only().entry().reason()).isEqualTo("Commit: “Reduce the bundle size”");
  }

  @Test
  void aCommentThatTheRevertWroteMayGiveTheReason() {
    repo.write("prices.js", "// Do not cache this:\n// prices change hourly.\nprice(item);\n")
        .commit("Revert \"Cache prices\"");

    assertThat(mined.only().entry().reason())
        .isEqualTo("Comment: “Do not cache this: prices change hourly.”");
  }

  @Test
  void aCommentInTheManifestMayGiveTheReason() {
    repo.write("npm.deps", "")
        .write("Makefile", "# moment is too large for the bundle")
        .commit("Drop moment");

    assertThat(mined.only().entry().reason())
        .isEqualTo("Comment: “moment is too large for the bundle”");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Correct the total (#3)\n\n* Add notes\n\nThe old ones were broken.\n\n* Revert \"Cache prices\"\n\nThis reverts commit ID.\n\nWHY\n\n* Fix a crash",
        """
        Squashed commit of the following:

        commit ID
        Author: Dev <dev@example.com>
        Date:   Mon Jan 1 10:00:00 2024 +0000

            Add notes

            The old ones were broken.

        commit ID
        Author: Dev <dev@example.com>
        Date:   Mon Jan 1 09:00:00 2024 +0000

            Revert "Cache prices"

            This reverts commit ID.

            WHY
        """
      })
  void inASquashedCommitOnlyTheRevertsOwnStepSpeaks(String message) {
    repo.undo(tried).commit(message.replace("ID", tried).replace("WHY", WHY));

    assertThat(mined.only().entry().reason()).isEqualTo("Commit: “" + WHY + "”");
  }

  @Test
  void noSecretOfACommitIsCachedOrReported() {
    String path = "keys/" + TOKEN + "/";
    repo.write(path + "npm.deps", "zod")
        .write("npm.deps", "moment\n" + TOKEN)
        .write(path + "a.js", "signIn(withTheToken);");
    repo.revert(
        repo.write("login.js", "login('" + TOKEN + "');").commit("Log in with " + TOKEN),
        "It leaked " + TOKEN);
    repo.write("npm.deps", "")
        .write("Makefile", "# moment leaked the key " + TOKEN)
        .commit("Drop moment for " + TOKEN);

    assertThat(mined.subjects()).containsExactlyInAnyOrder("moment", "Log in with [REDACTED]");
    assertThat(mined.report().toString()).doesNotContain(TOKEN);
    assertThat(mined.cachedText()).contains("moment").doesNotContain(TOKEN);
  }
}
