package dev.cairn.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.recall.ContextRequest;
import dev.cairn.domain.recall.Ranker;
import dev.cairn.domain.recall.internal.lexical.LexicalRanker;
import dev.cairn.domain.store.Cache;
import dev.cairn.ports.ProjectMemory;
import dev.cairn.runtime.project.FoundProject;
import dev.cairn.runtime.text.SnowballStemmer;
import dev.cairn.testkit.CacheContract;
import dev.cairn.testkit.Entries;
import dev.cairn.testkit.GitFixture;
import dev.cairn.testkit.InMemoryCache;
import dev.cairn.testkit.InMemoryMemoryStore;
import dev.cairn.testkit.RankerContract;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OwnRankerAndCacheTest {
  @TempDir Path folder;

  @Nested
  class InAFolder implements CacheContract {
    @Override
    public Cache open() {
      return FolderCache.ofCheckout(
          folder, new FoundProject(folder, folder, "", Optional.empty(), ""));
    }
  }

  @Nested
  class Marked implements CacheContract {
    private final Cache given = new HeapCache();

    @Override
    public Cache open() {
      return new MarkedCache(given, "", "shop");
    }

    @Test
    void readsNothingOfAnotherOwner() {
      open().write("terms", ByteBuffer.allocate(3));
      assertThat(new MarkedCache(given, "", "bank").read("terms")).isEmpty();
    }
  }

  @Nested
  class Lexical implements RankerContract {
    @Override
    public Ranker ranker() {
      return new LexicalRanker(new SnowballStemmer(), Cache.NONE);
    }
  }

  @Test
  void aRankerDecidesTheOrderAndCannotInventAnEntry() {
    Entry kafka = Entries.rejection("Kafka", "No").build();
    Entry lombok = Entries.rejection("Lombok", "No").build();
    Entry guava = Entries.rejection("Guava", "No").build();
    Ranker ranker =
        (corpus, request, limit) ->
            List.of(
                new Ranker.Match(kafka.id(), 2, false),
                new Ranker.Match("unknown", 9, true),
                new Ranker.Match(lombok.id(), 3, false),
                new Ranker.Match(lombok.id(), 1, false),
                new Ranker.Match(guava.id(), 1, true));
    ProjectMemory memory =
        Cairn.builder()
            .home(folder)
            .memoryStore(InMemoryMemoryStore.of(kafka, lombok, guava))
            .ranker(ranker)
            .open(folder);

    assertThat(memory.context(ContextRequest.of("Anything")).entries())
        .extracting(entry -> entry.rank() + entry.subject())
        .containsExactlyInAnyOrder("1Guava", "2Lombok", "3Kafka");
  }

  @Test
  void aCacheCarriesLessonsFromOneRunToTheNext() {
    GitFixture repository = GitFixture.init(folder.resolve("shop"));
    repository.write("prices.js", "load();\n").commit("Load prices");
    repository.revert(
        repository.write("cache.js", "memoize(load);\n").commit("Cache prices in Memcached"),
        "It served stale prices.");
    Cairn.Builder cairn =
        Cairn.builder()
            .home(folder.resolve("home"))
            .memoryStore(InMemoryMemoryStore.of())
            .cache(new InMemoryCache());

    cairn.open(repository.dir()).catchUp();

    assertThat(cairn.open(repository.dir()).find("Memcached").hits()).hasSize(1);
    assertThatThrownBy(cairn::projects).isInstanceOf(IllegalStateException.class);
  }
}
