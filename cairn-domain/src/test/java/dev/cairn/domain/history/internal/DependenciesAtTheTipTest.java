package dev.cairn.domain.history.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.history.Lesson;
import dev.cairn.domain.memory.Entry;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A dropped package is held against what the project has now. */
class DependenciesAtTheTipTest {
  private final InMemoryHistory repo = new InMemoryHistory();
  private final Mined mined = new Mined(repo);

  private void declare(String message, String... names) {
    repo.write("npm.deps", String.join("\n", names)).commit(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      npm      | moment                      | src/a.ts      | import moment from 'moment/min';
      npm      | @acme/dates                 | src/a.js      | const dates = require("@acme/dates");
      pypi     | charset-normalizer          | shop/a.py     | from charset_normalizer.api import guess
      maven    | org.quartz-scheduler:quartz | src/Job.java  | import org.quartz.Job;
      go       | github.com/pkg/errors       | main.go       | errs "github.com/pkg/errors"
      rubygems | net-http                    | lib/shop.rb   | require 'net/http'
      composer | symfony/yaml                | src/Shop.php  | use Symfony\\Component\\Yaml\\Yaml;
      """)
  void aPackageIsNotRejectedWhileTheCodeImportsIt(
      String ecosystem, String name, String file, String line) {
    repo.write(ecosystem + ".deps", name).write(file, line).commit("Start");
    repo.write(ecosystem + ".deps", "").commit("Drop " + name);
    assertThat(mined.subjects()).isEmpty();
    assertThat(mined.learned().dropped()).isEmpty();
    assertThat(mined.report().dropped()).hasSize(1);

    repo.write(file, "// " + line).commit("Do without it");

    assertThat(mined.subjects()).containsExactly(name);
  }

  @ParameterizedTest
  @CsvSource({
    "src/a.js, moment-timezone",
    "src/a.js, ./moment",
    "docs/a.js, moment",
    "playground/a.js, moment"
  })
  void anotherImportOrASamplesIsNoUse(String file, String module) {
    declare("Start", "moment");
    repo.write(file, "import dates from '" + module + "';");
    declare("Drop moment");

    assertThat(mined.subjects()).containsExactly("moment");
  }

  @Test
  void aStarterThatBringsThePackageOverturnsItsLesson() {
    repo.write("maven.deps", "org.quartz-scheduler:quartz").commit("Start");
    repo.write("maven.deps", "").commit("Remove quartz");
    Entry lesson = mined.only().entry();

    repo.write("maven.deps", "org.springframework.boot:spring-boot-starter-quartz")
        .commit("Schedule");

    assertThat(mined.subjects()).isEmpty();
    assertThat(mined.whyOverturned(lesson)).get().asString().contains("still in use, through");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Tidy the tree",
        "Remove the vue front end\n\nIt has its own repository now.",
        "前端项目，独立仓库"
      })
  void aModuleThatGoesRejectsNothing(String message) {
    repo.write("web/npm.deps", "vue\nvue-router\nvue-i18n\nvue-loader\nsass").commit("Start");
    repo.delete("web/npm.deps").commit(message);

    assertThat(mined.only().entry().forbid()).isEmpty();
    assertThat(mined.only().entry().rejectedNames()).isEmpty();
  }

  @Test
  void aModuleThatGoesBecauseOfItsPackageRejectsThatOne() {
    repo.write("reports/npm.deps", "ureport\nlodash").commit("Start");
    repo.delete("reports/npm.deps").commit("Remove ureport\n\nIt is incompatible with our server.");

    assertThat(mined.subjects()).containsExactly("ureport", "Removal of lodash");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "playground/ssr/",
        "tests/syntax/toml/",
        "packages/create/template-vue/",
        "src/it/simple/"
      })
  void aSampleNeitherTeachesNorHidesALesson(String folder) {
    repo.write(folder + "npm.deps", "moment\naxios");
    declare("Start", "moment");
    repo.write(folder + "npm.deps", "moment").commit("Drop axios");
    declare("Drop moment");

    assertThat(mined.subjects()).containsExactly("moment");
  }

  @ParameterizedTest
  @CsvSource({
    "Replace moment with dayjs, dayjs, Replace dayjs with luxon, luxon",
    "Replace moment with dayjs, dayjs, Follow the new name, @acme/dayjs",
    "Follow the new name, @acme/moment, Replace @acme/moment with luxon, luxon"
  })
  void aChainRejectsItsStartAndNamesItsEnd(
      String first, String between, String second, String end) {
    declare("Start", "moment");
    declare(first, between);
    declare(second, end);

    List<Entry> lessons = mined.learned().lessons().stream().map(Lesson::entry).toList();

    assertThat(lessons)
        .extracting(Entry::subject)
        .containsExactlyInAnyOrder("moment → " + end, between + " → " + end);
    assertThat(lessons)
        .flatExtracting(Entry::forbid)
        .contains("dependency:moment")
        .doesNotContain("dependency:" + end);
  }

  @Test
  void aLessonIsNotSavedOnceThePackagesKinHasCome() {
    declare("Start", "locator");
    declare("Drop locator\n\nIt is too slow.");
    assertThat(mined.only().worthSaving()).isTrue();

    declare("Find the assets", "locator-lite");

    assertThat(mined.only().worthSaving()).isFalse();
  }

  @Test
  void aChainThatEndsInNothingChoosesNothing() {
    declare("Start", "atty");
    declare("Replace atty with is-terminal", "is-terminal");
    declare("Drop is-terminal");

    assertThat(mined.subjects()).containsExactly("is-terminal", "atty");
  }
}
