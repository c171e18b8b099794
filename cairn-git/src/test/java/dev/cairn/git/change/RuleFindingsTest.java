package dev.cairn.git.change;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.check.ChangeScope;
import dev.cairn.domain.check.CheckReport;
import dev.cairn.domain.check.internal.ChangeCheck;
import dev.cairn.domain.memory.Origin;
import dev.cairn.domain.memory.Ref;
import dev.cairn.domain.memory.Source;
import dev.cairn.domain.text.Json;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.Message;
import dev.cairn.sources.manifest.Manifests;
import java.util.List;
import org.junit.jupiter.api.Test;

class RuleFindingsTest extends CheckScenario {
  @Test
  void findsTextOnlyOnLinesThatAreReallyNew() {
    entries.add(forbidding("text:eval(").origin(Origin.CONFIRMED).build());
    repo.write("kept.js", "eval(a)\n").write("gone.js", "eval(b)\n").write("old.js", "eval(c)\n");
    repo.commit("Start");

    repo.write("kept.js", "  eval(a)\nx()\neval(d)\n")
        .delete("gone.js")
        .move("old.js", "renamed.js")
        .write("README.md", "Never call eval().")
        .write(".cairn/memory/rule.yaml", "forbid: text:eval(");

    assertThat(found()).containsExactly("blocker kept.js:3");
  }

  @Test
  void keepsATextRuleToTheEntrysFiles() {
    Source files = source(Source.Kind.MANUAL, Ref.file("src/core"));
    entries.add(forbidding("text:eval(").source(files).build());
    repo.write("tools/a.js", "eval(a)\n").commit("Start");

    repo.move("tools/a.js", "src/core/a.js").write("tools/b.js", "eval(b)\n");

    assertThat(found()).containsExactly("warning src/core/a.js:1");
  }

  @Test
  void findsAnyChangeUnderAForbiddenPath() {
    entries.add(forbidding("path:db/**").build());
    repo.write("db/1.sql", "a\nb\n")
        .write("db/2.sql", "c\n")
        .write("db/3.sql", "d\n")
        .commit("Start");

    repo.write("db/1.sql", "a\nx\n").delete("db/2.sql").write("db/dump", "\0").write("app", "x");

    assertThat(found())
        .containsExactly("warning db/1.sql:2", "warning db/2.sql:1", "warning db/dump:1");
  }

  @Test
  void namesWhatItCouldNotCheck() {
    entries.add(forbidding("text:eval(", "nonsense").build());
    repo.write("a.bin", "eval(\0").write("big.js", "eval()\n".repeat(200_000));

    CheckReport report = check(new ChangeScope.WorkingTree());

    assertThat(report.text())
        .map(Message::toString)
        .containsExactly(
            "A rule of mem_2 is ignored: \"nonsense\" is no rule. Write dependency:NAME, text:STRING, path:GLOB or command:WORDS.",
            "Skipped a.bin: it is binary.",
            "Skipped big.js: it is too large.",
            "No findings in 2 changed files.");
  }

  @Test
  void saysWhereWhyAndTheWayOutInEveryFormat() {
    entries.add(
        rejection("eval\u001b[2J").forbid(List.of("text:eval(")).origin(Origin.CONFIRMED).build());
    repo.write("web/a b#.js", "\neval(x)\n");

    CheckReport report =
        new ChangeCheck(
                new GitChanges(repo.dir().resolve("web"), environment, new Manifests()),
                cache,
                List::of)
            .check(new ChangeScope.WorkingTree(), entries);

    assertThat(report.text().toString())
        .contains("a b#.js:2: blocker", "Nobody can run it", "2024-01-01", "must ask the user")
        .doesNotContain("\u001b", "archive", "supersedes");
    assertThat(Json.write(report.json(), Language.ENGLISH))
        .contains(
            "{\"kind\":\"text\",\"severity\":\"blocker\",",
            "\"reason\":\"Nobody can run it\",\"file\":\"a b#.js\",\"line\":2,\"id\":\"mem_1\"");
    assertThat(Json.write(report.sarif("1.0"), Language.ENGLISH))
        .contains(
            "\"ruleId\":\"mem_1\",\"level\":\"error\"",
            "{\"uri\":\"web/a%20b%23.js\"},\"region\":{\"startLine\":2}");
  }

  @Test
  void keepsUsersTextFromBeingSarifMarkup() {
    entries.add(rejection("Use {0} [here](1)").forbid(List.of("text:eval(")).build());
    repo.write("a.js", "eval(x)");

    assertThat(Json.write(check(new ChangeScope.WorkingTree()).sarif("1.0"), Language.ENGLISH))
        .contains("Use {{0}} [here] (1)")
        .doesNotContain("](");
  }
}
