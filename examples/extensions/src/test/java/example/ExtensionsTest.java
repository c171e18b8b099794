package example;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.history.Progress;
import dev.cairn.domain.project.StoreKind;
import dev.cairn.domain.recall.ContextRequest;
import dev.cairn.domain.recall.Ranker;
import dev.cairn.domain.recall.ServedEntry;
import dev.cairn.domain.source.LessonSource;
import dev.cairn.domain.source.ProjectFiles;
import dev.cairn.domain.store.Cache;
import dev.cairn.domain.store.MemoryLayer;
import dev.cairn.ports.InitRequest;
import dev.cairn.ports.ProjectMemory;
import dev.cairn.runtime.Cairn;
import dev.cairn.testkit.CacheContract;
import dev.cairn.testkit.GitFixture;
import dev.cairn.testkit.InMemoryFiles;
import dev.cairn.testkit.LessonSourceContract;
import dev.cairn.testkit.MemoryLayerContract;
import dev.cairn.testkit.RankerContract;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The four contracts prove the parts, and one test puts them together. */
class ExtensionsTest
    implements LessonSourceContract, MemoryLayerContract, RankerContract, CacheContract {
  private static final String BANS = "Kafka: Nobody can run it\n";

  private final CompanyRules rules = new CompanyRules();
  private final KeyValueCache cache = new KeyValueCache(new ConcurrentHashMap<>(), "shop");

  @Override
  public LessonSource source() {
    return new BannedFile();
  }

  @Override
  public ProjectFiles files() {
    return new InMemoryFiles(Map.of("BANNED.txt", BANS));
  }

  @Override
  public MemoryLayer layer() {
    return rules;
  }

  @Override
  public void add(String subject) {
    rules.ban(subject, "Legal said no");
  }

  @Override
  public Ranker ranker() {
    return new SynonymRanker(Map.of("Kafka", "the firehose"));
  }

  @Override
  public Cache open() {
    return cache;
  }

  @Test
  void cairnRunsOnAllFour(@TempDir Path folder) {
    GitFixture repository = GitFixture.init(folder.resolve("shop"));
    repository.write("BANNED.txt", BANS).commit("Ban Kafka");
    Cairn.Builder cairn = Cairn.builder().home(folder.resolve("cairn-home"));
    cairn.projects().init(InitRequest.of(repository.dir(), StoreKind.REPO), Progress.NONE);
    add("MongoDB");
    ProjectMemory memory =
        cairn
            .addSource(source())
            .addLayer(layer())
            .ranker(ranker())
            .cache(cache)
            .open(repository.dir());

    memory.catchUp();

    assertThat(memory.context(ContextRequest.of("Copy the firehose into MongoDB")).entries())
        .filteredOn(ServedEntry::isMatch)
        .extracting(ServedEntry::subject)
        .containsExactly("MongoDB", "Kafka");
    assertThat(cache.values()).isNotEmpty();
    assertThat(Cairn.class.getModule().getName()).isEqualTo("dev.cairn.runtime");
  }
}
