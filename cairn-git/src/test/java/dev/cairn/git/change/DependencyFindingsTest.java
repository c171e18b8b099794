package dev.cairn.git.change;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.check.ChangeScope;
import dev.cairn.domain.check.CheckReport;
import dev.cairn.domain.check.Finding;
import dev.cairn.domain.check.SkippedFile;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryType;
import dev.cairn.domain.memory.Option;
import dev.cairn.domain.memory.Origin;
import dev.cairn.testkit.GitFixture;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class DependencyFindingsTest extends CheckScenario {
  static Stream<Arguments> ecosystems() {
    String maven =
        "<dependency><groupId>org.old</groupId><artifactId>gone</artifactId></dependency>";
    return Stream.of(
        Arguments.of(
            "npm",
            "gone",
            "package.json",
            "{\"dependencies\": {\n@\n\"kept\": \"1\"}}",
            "\"gone\": \"1\",",
            2),
        Arguments.of(
            "maven",
            "org.old:gone",
            "pom.xml",
            "<project>\n<dependencies>\n@\n</dependencies></project>",
            maven,
            3),
        Arguments.of(
            "pypi", "gone-lib", "requirements.txt", "kept\n# gone-lib\n@\n", "Gone_Lib==1", 3),
        Arguments.of(
            "go",
            "old.org/gone",
            "go.mod",
            "module app\n\nrequire (\n@\n)\n",
            "\told.org/gone/v2 v2.0.0",
            4),
        Arguments.of(
            "cargo", "gone", "Cargo.toml", "[dependencies]\nkept = \"1\"\n@\n", "gone = \"1\"", 3),
        Arguments.of("rubygems", "gone", "Gemfile", "gem 'kept'\n@\n", "gem 'gone'", 2),
        Arguments.of(
            "composer",
            "old/gone",
            "composer.json",
            "{\n\"require\": {\n@\n}}",
            "\"old/gone\": \"1\"",
            3));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("ecosystems")
  void findsADroppedDependencyOnTheLineThatBringsItBack(
      String ecosystem, String name, String path, String template, String declaration, int line) {
    String with = template.replace("@", declaration);
    repo.write(path, with).commit("Start");
    String drop =
        repo.write(path, template.replace("@", ""))
            .commit("Remove " + name + ", which is unmaintained");
    learnFromHistory();
    assertThat(found()).isEmpty();

    repo.write(path, with);

    assertThat(found()).containsExactly("warning " + path + ":" + line);
    assertThat(check(new ChangeScope.WorkingTree()).findings().get(0).learned())
        .asString()
        .contains(drop.substring(0, 7));
    assertThat(entries).map(Entry::category).containsExactly(ecosystem);
  }

  @Test
  void keepsALessonToItsEcosystemAndItsExactPackage() {
    repo.write("package.json", npm("redis")).commit("Start");
    repo.write("package.json", npm()).commit("Remove redis");
    learnFromHistory();

    repo.write("requirements.txt", "redis\n").write("package.json", npm("ioredis", "redis"));

    assertThat(found()).containsExactly("warning package.json:3");
  }

  @Test
  void holdsNothingAgainstPackagesThatLeftInPassing() {
    repo.write("package.json", npm("moment", "lodash")).commit("Start");
    repo.write("package.json", npm()).commit("Rework the admin page");
    learnFromHistory();

    repo.write("package.json", npm("moment"));

    assertThat(entries).isNotEmpty();
    assertThat(found()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "scripts/test, pip install socks, 0",
    "requirements.txt, client[socks]==1, 0",
    "scripts/test, echo no more socks, 1"
  })
  void holdsNothingAgainstAPackageThatCameByOtherMeans(String path, String line, int findings) {
    repo.write("requirements.txt", "client\nsocks\n").commit("Start");
    repo.write("requirements.txt", "client\n").write(path, line).commit("Remove socks");
    learnFromHistory();

    repo.write("requirements.txt", "client\nsocks\n");

    assertThat(found()).hasSize(findings);
  }

  @ParameterizedTest
  @CsvSource({"requirements.txt, 1", "requirements-dev.txt, 0"})
  void takesASilentDropForAChoiceOnlyWhereTheProductUsedThePackage(String path, int findings) {
    repo.write(path, "arrow\n").commit("Start");
    repo.write(path, "").commit("Format dates by hand");
    learnFromHistory();

    repo.write(path, "arrow\n");

    assertThat(found()).hasSize(findings);
  }

  @Test
  void blocksOnlyTheExactPackageOfAConfirmedRejection() {
    repo.write("package.json", npm("kafka", "kafkajs"));
    entries.add(rejection("Kafka").build());
    CheckReport reported = check(new ChangeScope.WorkingTree());
    entries.set(0, rejection("Kafka").origin(Origin.CONFIRMED).build());
    CheckReport confirmed = check(new ChangeScope.WorkingTree());

    assertThat(found(reported)).containsExactly("warning package.json:2", "warning package.json:3");
    assertThat(reported.fails(false)).isFalse();
    assertThat(reported.fails(true)).isTrue();
    assertThat(found(confirmed))
        .containsExactly("blocker package.json:2", "warning package.json:3");
    assertThat(confirmed.fails(false)).isTrue();
  }

  @Test
  void givesAnAlternativeItsOwnReasonAndSparesTheChoice() {
    entries.add(
        Entry.builder("mem_1", EntryType.DECISION, "State", GitFixture.START)
            .chosen(new Option("Redux Toolkit", "Less code"))
            .rejected(List.of(new Option("Redux", "Boilerplate"), new Option("MobX", "Magic")))
            .build());

    repo.write("package.json", npm("@reduxjs/toolkit", "mobx"));

    assertThat(check(new ChangeScope.WorkingTree()).findings())
        .map(Finding::reason)
        .containsExactly("Magic");
  }

  @Test
  void ignoresBumpsMovesRemovalsProseAndFixtures() {
    entries.add(rejection("lodash").build());
    repo.write("a/package.json", npm("lodash"))
        .write("b/package.json", npm("lodash"))
        .commit("Start");

    repo.write("a/package.json", npm("lodash").replace("1", "2").replace("depend", "devDepend"))
        .move("b/package.json", "c/package.json")
        .write("README.md", "npm install lodash")
        .write("test/fixtures/package.json", npm("lodash"));

    assertThat(found()).isEmpty();
  }

  @Test
  void namesABrokenManifestAndFindsOnlyWhatIsNewWhenItIsMended() {
    entries.add(forbidding("dependency:lodash", "dependency:moment").build());
    repo.write("package.json", npm("lodash") + ",");
    assertThat(check(new ChangeScope.WorkingTree()).skipped())
        .containsExactly(new SkippedFile("package.json", SkippedFile.Cause.UNPARSABLE));
    repo.commit("Start");

    repo.write("package.json", npm("lodash", "moment"));

    assertThat(found()).containsExactly("warning package.json:3");
  }

  private static String npm(String... names) {
    return Stream.of(names)
        .map(name -> "\"" + name + "\": \"1\"")
        .collect(Collectors.joining(",\n", "{\"dependencies\": {\n", "\n}}"));
  }
}
