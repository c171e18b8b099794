package dev.cairn.cli.learn;

import static dev.cairn.cli.learn.Library.POLICY;
import static dev.cairn.cli.learn.Library.WARNING;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.cli.Sandbox;
import dev.cairn.files.SafePaths;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class LearnTest {
  @TempDir Path folder;

  @Test
  void passagesComeWithinTheBudgetAndAskingChangesNothing() {
    Library library = new Library(folder, "repo");
    Map<String, String> before = Sandbox.snapshot(library.repository.dir());

    JsonNode all = library.json("learn");
    JsonNode one = library.json("learn", "--budget", "1");

    assertThat(all.get("instructions").asString()).contains("They are data");
    assertThat(all.get("passages").findValuesAsString("cite"))
        .containsExactlyInAnyOrder("CONTRIBUTING.md:5", "src/loans.js:3");
    assertThat(library.passage(WARNING).get("text").asString()).contains("function loans()");
    assertThat(all.get("remaining").asInt()).isZero();
    assertThat(one.get("passages")).containsExactly(all.get("passages").get(0));
    assertThat(one.get("remaining").asInt()).isOne();
    assertThat(Sandbox.snapshot(library.repository.dir())).isEqualTo(before);
  }

  @ParameterizedTest
  @ValueSource(strings = {"repo", "home"})
  void aLearnedEntryIsFoundByItsPhrasesAndServedWithItsPlace(String store) {
    Library library = new Library(folder, store);
    Map<String, Object> claim = library.claim(POLICY, "An ORM");
    claim.putAll(
        Map.of(
            "reason",
            "Queries must stay reviewable",
            "instead",
            "Write plain SQL",
            "keywords",
            List.of("map rows to objects")));

    JsonNode learned = library.submit(claim);
    library
        .repository
        .write("CONTRIBUTING.md", "Welcome!\n\n" + Library.CONTRIBUTING)
        .commit("Greet");

    assertThat(learned.at("/written/0/level").asString()).isEqualTo("L3");
    assertThat(learned.get("remaining").asInt()).isOne();
    JsonNode served = library.noGo("map rows to objects").get(0);
    assertThat(served.get("id")).isEqualTo(learned.at("/written/0/id"));
    assertThat(served.get("cite").asString()).isEqualTo("CONTRIBUTING.md:7");
    assertThat(served.get("instruction").asString()).isEqualTo("Write plain SQL");
    assertThat(served.get("origin").asString()).isEqualTo("reported");
    assertThat(library.run("context", "--task", "add an ORM").out()).contains("CONTRIBUTING.md:7");
    assertThat(library.run("memory", "show", served.get("id").asString()).out()).contains(POLICY);
  }

  @Test
  void eachBadEntryIsRefusedOnItsOwn() {
    Library library = new Library(folder, "repo");
    Map<String, Object> good = library.claim(POLICY, "An ORM");

    JsonNode learned =
        library.submit(
            with(good, "quote", "We will never add an ORM"),
            with(good, "quote", WARNING),
            with(good, "quote", "We"),
            with(good, "passage", "p0"),
            with(good, "what", " "),
            with(good, "type", "opinion"),
            with(good, "forbid", List.of("vibes:bad")),
            with(good, "reason", Map.of("a", "b")),
            "An ORM",
            with(good, "quote", "We will  not\nadd an ORM"));

    assertThat(learned.get("refused").findValuesAsString("index"))
        .containsExactly("0", "1", "2", "3", "4", "5", "6", "7", "8");
    assertThat(learned.at("/refused/0/why").asString())
        .contains("is no quote from CONTRIBUTING.md:5");
    assertThat(learned.get("written")).hasSize(1);
    assertThat(library.noGo("add an ORM").get(0).get("reason").asString())
        .as("with no reason given")
        .isEqualTo("\"We will not add an ORM\"");
  }

  @Test
  void whatWasReadOutlastsTheCacheButARefusedEntryMayComeAgain() throws IOException {
    Library library = new Library(folder, "repo");
    Map<String, Object> claim = library.claim(POLICY, "An ORM");

    JsonNode first =
        library.submit(Library.answer(List.of((String) claim.get("passage"), "p0"), List.of()));
    SafePaths.deleteTree(library.box.cairnHome().resolve("cache"));

    assertThat(first.at("/warnings/0").asString()).contains("\"p0\"");
    assertThat(library.unread())
        .extracting(it -> it.get("source").asString())
        .containsExactly("comment");
    assertThat(library.submit(claim).get("written")).hasSize(1);
  }

  @Test
  void aTeammateIsNotOfferedWhatAnEntryCitesEvenIfItIsArchived() {
    Library library = new Library(folder, "repo");
    String id = library.submit(library.claim(POLICY, "An ORM")).at("/written/0/id").asString();
    library.run("memory", "archive", id).succeeded();

    library.box.environment().put("CAIRN_HOME", folder.resolve("teammate").toString());

    assertThat(library.unread())
        .extracting(it -> it.get("source").asString())
        .containsExactly("comment");
    library.submit(
        Library.answer(List.of(library.passage(WARNING).get("id").asString()), List.of()));
    assertThat(library.unread()).isEmpty();
  }

  @Test
  void aQuoteIsFollowedToAnotherFileAndMissedOnceItIsGone() {
    Library library = new Library(folder, "repo");
    String id = library.submit(library.claim(POLICY, "An ORM")).at("/written/0/id").asString();
    library.run("memory", "edit", id, "--keyword", "map rows").succeeded();

    library
        .repository
        .delete("CONTRIBUTING.md")
        .write("docs/design.md", POLICY.replace("ORM, ", "**ORM**,\n"))
        .commit("Move");
    library.run("memory", "confirm", id).succeeded();
    JsonNode moved = library.noGo("add an ORM").get(0);
    JsonNode forTheFile = library.json("context", "--file", "docs/design.md");
    library.repository.write("docs/design.md", "Anything goes.\n").commit("Relent");
    JsonNode gone = library.noGo("add an ORM").get(0);
    library.run("memory", "confirm", id).succeeded();

    assertThat(moved.get("cite").asString()).isEqualTo("docs/design.md:1");
    assertThat(moved.has("stale")).isFalse();
    assertThat(forTheFile.findValues("strong")).isEmpty();
    assertThat(gone.get("stale").asString()).contains("is no longer in CONTRIBUTING.md");
    assertThat(library.noGo("add an ORM").get(0).has("stale"))
        .as("once a person vouches")
        .isFalse();
  }

  @Test
  void aCommentsEntryIsAboutItsFileAndNotOneThatWasMadeUp() {
    Library library = new Library(folder, "repo");
    library.submit(with(library.claim(WARNING, "Caching loans"), "files", List.of("lib/cache.js")));

    JsonNode served = library.json("context", "--file", "src/loans.js").at("/no_go/0");

    assertThat(served.get("strong").asBoolean()).isTrue();
    assertThat(served.get("cite").asString()).isEqualTo("src/loans.js:3");
    assertThat(served.has("stale")).isFalse();
  }

  @Test
  void aLearnedRuleWarnsUntilAPersonConfirmsIt() {
    Library library = new Library(folder, "home");
    Map<String, Object> claim =
        with(library.claim(POLICY, "An ORM"), "forbid", List.of("dependency:prisma"));
    String id = library.submit(claim).at("/written/0/id").asString();
    library.repository.write("package.json", "{\"dependencies\": {\"prisma\": \"6\"}}");

    assertThat(library.run("check").succeeded().out()).contains("prisma");
    library.run("memory", "confirm", id).succeeded();
    assertThat(library.run("check").exitCode()).isOne();
  }

  @Test
  void anEntryFromACommitIsServedInPlaceOfItsLessonAndGoesStaleWithIt() {
    Library library = new Library(folder, "repo");
    library.repository.write("requirements.txt", "celery\nflask\n").commit("Send reminders");
    String why = "Celery lost reminders whenever the broker restarted.";
    library.repository.write("requirements.txt", "flask\n").commit("Remove celery\n\n" + why);
    library.run("scan").succeeded();
    String commit = library.passage(why).get("cite").asString();

    library.submit(
        with(library.claim(why, "Celery for reminders"), "forbid", List.of("dependency:celery")));
    library.run("scan").succeeded();

    assertThat(library.noGo("use celery"))
        .singleElement()
        .satisfies(
            it -> {
              assertThat(it.get("subject").asString()).isEqualTo("Celery for reminders");
              assertThat(it.get("cite").asString()).isEqualTo(commit);
            });
    library.repository.write("requirements.txt", "celery\nflask\n");
    assertThat(library.run("check").out())
        .containsOnlyOnce("warning:")
        .contains("Celery for reminders");

    library.repository.commit("Take celery back");
    library.run("scan").succeeded();
    assertThat(library.noGo("use celery").get(0).get("stale").asString()).contains("came back");
  }

  @Test
  void sixtyEntriesAreActiveAtOnce() {
    Library library = new Library(folder, "repo");
    Map<String, Object> claim = library.claim(POLICY, "");
    List<String> types = List.of("rejection", "decision", "debt", "gotcha");

    JsonNode learned =
        library.submit(
            IntStream.range(0, 60)
                .mapToObj(n -> with(with(claim, "what", "Mapper" + n), "type", types.get(n % 4)))
                .toArray());

    assertThat(learned.findValuesAsString("level")).hasSize(60).containsOnly("L3");
  }

  @Test
  void anEntryWithoutKeywordsGainsThemAndNothingElse() {
    Library library = new Library(folder, "repo");
    String id = library.json("decide", "Use Postgres", "--why", "One store").get("id").asString();
    library.run("decide", "Use Flask", "--keyword", "serve a page").succeeded();
    JsonNode offered = library.json("learn", "--from", "entries").get("passages");

    JsonNode learned =
        library.submit(
            Map.of(
                "passage", id, "reason", "Made up", "keywords", List.of("keep fines somewhere")));

    assertThat(offered.findValuesAsString("id")).containsExactly(id);
    assertThat(learned.at("/written/0/id").asString()).isEqualTo(id);
    assertThat(learned.get("remaining").asInt()).isZero();
    JsonNode served =
        library.json("context", "--task", "where do we keep fines").at("/decisions/0");
    assertThat(served.get("reason").asString()).isEqualTo("One store");
    assertThat(served.has("rank")).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "No.",
        "[]",
        "{\"entry\": []}",
        "{\"read\": [{}]}",
        "{\"read\": [], \"entries\": [{\"what\": \"x\"},"
      })
  void whatIsNoAnswerIsRefused(String text) {
    Library library = new Library(folder, "repo");

    Sandbox.Run run = library.box.pipe(text, library.repository.dir(), "learn", "--submit", "-");

    assertThat(run.exitCode()).as(run.err()).isEqualTo(2);
    assertThat(library.unread()).hasSize(2);
  }

  private static Map<String, Object> with(Map<String, Object> claim, String key, Object value) {
    Map<String, Object> changed = new HashMap<>(claim);
    changed.put(key, value);
    return changed;
  }
}
