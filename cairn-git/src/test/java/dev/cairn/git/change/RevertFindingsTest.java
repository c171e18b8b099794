package dev.cairn.git.change;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.check.ChangeScope;
import dev.cairn.domain.check.internal.ChangeCheck;
import dev.cairn.domain.memory.Origin;
import dev.cairn.domain.memory.Ref;
import dev.cairn.domain.memory.Source;
import dev.cairn.sources.manifest.Manifests;
import dev.cairn.testkit.InMemoryCache;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RevertFindingsTest extends CheckScenario {
  private static final String BASE =
      "const timeout = 30;\nfunction price(id) {\n  return load(id);\n}\n";
  private static final String CACHE =
      """
      const priceCache = new LruCache({ maxEntries: 500 });
      function cachedPrice(productId) {
        if (!priceCache.has(productId)) {
          priceCache.set(productId, price(productId));
        }
        return priceCache.get(productId);
      }
      """;

  private void tryAndRevert(String changed) {
    repo.write("shop.js", BASE).write("other.js", "start();\n").commit("Start");
    String tried = repo.write("shop.js", changed).commit("Try it");
    repo.revert(tried, "It served stale prices.");
    learnFromHistory();
  }

  private void learn(String revert, String tried) {
    Source source =
        source(Source.Kind.GIT_REVERT, Ref.commit(revert), Ref.commit(tried), Ref.file("shop.js"));
    entries.add(rejection("Try it").origin(Origin.CONFIRMED).source(source).build());
  }

  @Test
  void warnsOfTheSameChangeInEveryScope() {
    tryAndRevert(BASE + CACHE);

    repo.write("shop.js", BASE + CACHE).stage();

    for (ChangeScope scope :
        List.of(
            new ChangeScope.WorkingTree(),
            new ChangeScope.Index(),
            new ChangeScope.Edit("shop.js", BASE, BASE + CACHE))) {
      assertThat(found(check(scope))).containsExactly("warning shop.js:5");
    }
  }

  @Test
  void recognisesItInAnotherFileWithOtherIndentation() {
    tryAndRevert(BASE + CACHE);

    repo.write("lib/cache.js", "{\n" + CACHE.replace("  ", "\t").indent(4) + "}\n");

    assertThat(found()).containsExactly("warning lib/cache.js:2");
  }

  @Test
  void ignoresAFewSharedLinesAndAQuotationInProse() {
    tryAndRevert(BASE + CACHE);

    repo.write(
            "shop.js", BASE + "function cachedPrice(productId) {\n  return edge(productId);\n}\n")
        .write("notes.md", CACHE);

    assertThat(found()).isEmpty();
  }

  @Test
  void ignoresEqualCodeThatOnlyMoves() {
    tryAndRevert(BASE + CACHE);
    repo.write("old.js", CACHE).commit("Keep a copy");

    repo.delete("old.js").write("shop.js", BASE + CACHE);

    assertThat(found()).isEmpty();
  }

  @Test
  void recognisesOneChangedLineOnlyWhereItReplacesTheSameLine() {
    tryAndRevert(BASE.replace("30", "5"));

    repo.write("other.js", "const timeout = 5;\n");
    assertThat(found()).isEmpty();

    repo.resetTo("HEAD").write("shop.js", BASE.replace("30", "5"));
    assertThat(found()).containsExactly("warning shop.js:1");
  }

  @Test
  void recognisesARevertedDeletionButNotTheRemovalOfItsFile() {
    String shortened = BASE.replace("const timeout = 30;\n", "");
    tryAndRevert(shortened);

    repo.write("shop.js", shortened);
    assertThat(found()).containsExactly("warning shop.js:1");

    repo.delete("shop.js");
    assertThat(found()).isEmpty();
  }

  @Test
  void needsOnlyTheRevertingCommit() {
    String tried = repo.write("shop.js", BASE + CACHE).commit("Start");
    learn(repo.write("shop.js", BASE).commit("Revert"), "1".repeat(tried.length()));

    repo.write("shop.js", BASE + CACHE);

    assertThat(found()).containsExactly("warning shop.js:5");
  }

  @Test
  void saysSoWhenTheCloneLacksTheRevert() {
    repo.write("shop.js", BASE).commit("Start");
    learn("1".repeat(40), "2".repeat(40));

    repo.write("shop.js", BASE + CACHE);

    assertThat(check(new ChangeScope.WorkingTree()).warnings())
        .singleElement()
        .asString()
        .contains("1 revert was not compared");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void readsARevertFromGitOnlyOnce(boolean added) {
    String changed = added ? BASE + CACHE : BASE.replace("30", "5");
    cache = new InMemoryCache();
    tryAndRevert(changed);
    ChangeScope edit = new ChangeScope.Edit("shop.js", BASE, changed);
    List<String> first = found(check(edit));

    ChangeCheck withoutGit =
        new ChangeCheck(
            new GitChanges(dir.resolve("nowhere"), environment, new Manifests()), cache, List::of);

    assertThat(found(withoutGit.check(edit, entries))).hasSize(1).isEqualTo(first);
  }
}
