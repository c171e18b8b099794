package example;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.history.Progress;
import dev.cairn.domain.project.StoreKind;
import dev.cairn.ports.InitRequest;
import dev.cairn.runtime.Cairn;
import dev.cairn.testkit.Entries;
import dev.cairn.testkit.GitFixture;
import dev.cairn.testkit.InMemoryCairn;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ObjectionsTest {
  @Test
  void anInMemoryCairnIsEnoughForAUnitTest() {
    Objections objections =
        new Objections(InMemoryCairn.of(Entries.rejection("Kafka", "Nobody can run it").build()));

    assertThat(objections.against("Add a Kafka consumer"))
        .containsExactly("Kafka was rejected: Nobody can run it");
    assertThat(objections.against("Fix the login page")).isEmpty();
  }

  @Test
  void theRealCairnLearnsFromARepository(@TempDir Path folder) {
    GitFixture repository = GitFixture.init(folder.resolve("shop"));
    repository.write("prices.js", "load();\n").commit("Load prices");
    String tried =
        repository.write("cache.js", "memoize(load);\n").commit("Cache prices in Memcached");
    repository.revert(tried, "It served stale prices.");
    Cairn.Builder cairn = Cairn.builder().home(folder.resolve("cairn-home"));

    cairn.projects().init(InitRequest.of(repository.dir(), StoreKind.REPO), Progress.NONE);

    assertThat(new Objections(cairn.open(repository.dir())).against("Cache prices in Memcached"))
        .singleElement()
        .asString()
        .contains("It served stale prices.");
  }
}
