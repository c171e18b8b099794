package dev.cairn.domain.history.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.history.Lesson;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.repository.Dependency;
import dev.cairn.domain.signal.SignalType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DependencyLessonsTest {
  private final InMemoryHistory repo = new InMemoryHistory();
  private final Mined mined = new Mined(repo);

  private String declare(String message, String... names) {
    return repo.write("npm.deps", "own shop\n" + String.join("\n", names)).commit(message);
  }

  @Test
  void aReplacementNamesBothSidesAndQuotesItsReason() {
    declare("Start", "moment");
    String commit = declare("Replace moment with dayjs\n\nIt adds 300 KB to the bundle.", "dayjs");

    Lesson lesson = mined.only();
    assertThat(lesson.type()).isEqualTo(SignalType.DEPENDENCY_REPLACED);
    assertThat(lesson.worthSaving()).isTrue();
    assertThat(lesson.entry().subject()).isEqualTo("moment → dayjs");
    assertThat(lesson.entry().reason()).isEqualTo("Commit: “It adds 300 KB to the bundle.”");
    assertThat(lesson.entry().commits()).containsExactly(commit);
    assertThat(lesson.entry().forbid()).containsExactly("dependency:moment");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Use ruff format                         | black ruff       | ruff       | black → ruff           | true
      Use Array.flat instead of array-flatten | array-flatten    |            | array-flatten → Array.flat | true
      用 dayjs 替换 moment                     | moment           | dayjs      | moment → dayjs         | true
      Make dates lighter                      | moment           | dayjs      | moment → dayjs         | true
      Drop moment                             | moment           |            | moment                 | true
      Format dates by hand                    | moment           |            | moment                 | true
      Switch to gulp                          | grunt load-grunt-tasks | gulp | grunt → gulp           | true
      Replace tape and chai with jest         | tape chai        | jest       | chai, tape → jest      | true
      Use our date code instead of moment     | moment           |            | moment                 | true
      Rework the checkout                     | moment           | zod stripe | Removal of moment      | false
      """)
  void theSubjectClaimsNoMoreThanTheCommitShows(
      String message, String before, String after, String subject, boolean rulesOut) {
    declare("Start", before.split(" ", -1));
    declare(message, after == null ? new String[0] : after.split(" ", -1));

    assertThat(mined.only().entry().subject()).isEqualTo(subject);
    assertThat(!mined.only().entry().forbid().isEmpty()).isEqualTo(rulesOut);
    assertThat(mined.only().worthSaving()).as("saved without a reason").isFalse();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Remove unused dependencies | left-pad     |
      Move to the scoped package | babel-core   | @babel/core
      Follow upstream            | @acme/reader | @acme/parser
      Bump everything            | left-pad     |
      """)
  void aRenameOrCleanUpRulesNothingOut(String message, String before, String after) {
    declare("Start", before);
    declare(message, after == null ? new String[0] : new String[] {after});

    assertThat(mined.learned().dropped()).containsOnlyKeys(new Dependency("npm", before));
    assertThat(mined.only().entry().forbid()).isEmpty();
    assertThat(mined.only().worthSaving()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "Main changes:",
        "<details>Release notes: moment is deprecated.</details>",
        "Fixes #12, refs #13",
        "See https://example.com/why",
        "Signed-off-by: A <a@example.com>",
        "    rm -rf moment is too slow"
      })
  void whatIsNoReasonIsNotQuotedAsOne(String body) {
    declare("Start", "moment");
    declare("Drop moment\n\n" + body);

    assertThat(mined.only().entry().reason()).isEmpty();
  }

  @Test
  void theSuccessorIsThePackageThatCameAndNotTheOneItIsNamedAfter() {
    declare("Start", "react", "@reach/router");
    declare("Switch from Reach Router to React Router, fix a bug", "react", "react-router-dom");

    assertThat(mined.only().entry().subject()).isEqualTo("@reach/router → react-router-dom");
    assertThat(mined.only().entry().reason()).isEmpty();
  }

  @Test
  void aTitleAboutSomethingElseIsNoReason() {
    declare("Start", "lru-cache");
    declare("Remove the deprecated APIs");

    assertThat(mined.only().entry().reason()).isEmpty();
  }

  @Test
  void aWordOfThePackagesNameIsNoReason() {
    declare("Start", "license-checker");
    declare("Remove license-checker");

    assertThat(mined.only().entry().reason()).isEmpty();
  }

  @Test
  void aReasonMayGoOnInANestedListItem() {
    declare("Start", "bundlesize");
    declare("Tend the tools\n\n- Remove bundlesize\n    - It is broken\n      on Windows.");

    assertThat(mined.only().entry().reason()).contains("“It is broken on Windows.”");
  }

  @Test
  void aCoincidenceInALongSquashedCommitIsNoSwap() {
    declare("Start", "rfc3986");
    declare(
        "Drop rfc3986\n\n* Parse URLs\n* Lint\n* Ports\n* Paths\n* Tests\n* Allow IDNA hosts",
        "idna");

    assertThat(mined.subjects()).containsExactly("rfc3986");
  }

  @Test
  void aSecretInTheMessageIsNotKept() {
    String token = "ghp_" + "a1B2".repeat(9);
    declare("Start", "octonode");
    declare("Drop octonode\n\nIt leaked " + token + " into the logs.");

    assertThat(mined.only().entry().reason()).contains("It leaked").doesNotContain(token);
  }

  @Test
  void aDropInAMergeIsDatedByTheMergeAndExplainedByItsCommit() {
    String start = declare("Start", "moment");
    repo.checkout("dates");
    String cause = declare("Drop moment\n\nIt is unmaintained.");
    repo.checkout("main").write("README.md", "Shop").commit("Describe the shop");
    String merge = repo.merge("dates", start, "Merge branch 'dates'");

    assertThat(mined.learned().dropped()).containsEntry(new Dependency("npm", "moment"), merge);
    assertThat(mined.only().entry().commits()).containsExactly(merge, cause);
    assertThat(mined.only().entry().reason()).contains("It is unmaintained.");
  }

  @Test
  void aDependencyThatComesBackOverturnsItsLesson() {
    declare("Start", "moment");
    declare("Drop moment");
    Entry lesson = mined.only().entry();
    assertThat(mined.whyOverturned(lesson)).isEmpty();

    String back = declare("Bring moment back", "moment");

    assertThat(mined.subjects()).isEmpty();
    assertThat(mined.whyOverturned(lesson))
        .contains("moment came back in " + back.substring(0, 7) + ".");
  }

  @Test
  void aSuccessorThatWentTooIsNotRecommended() {
    declare("Start", "moment");
    declare("Replace moment with dayjs", "dayjs");
    Entry first = mined.only().entry();
    declare("Replace dayjs with luxon", "luxon");

    assertThat(mined.subjects()).containsExactly("dayjs → luxon", "moment → luxon");
    assertThat(mined.whyOverturned(first)).get().asString().startsWith("Its successor dayjs");
  }

  @Test
  void explainedAndRuntimeLessonsComeBeforeNewerTooling() {
    declare("Start", "moment", "lodash", "eslint");
    declare("Drop moment\n\nIt is too large.", "lodash", "eslint");
    declare("Drop lodash", "eslint");
    declare("Drop eslint");

    assertThat(mined.subjects()).containsExactly("moment", "lodash", "eslint");
  }
}
