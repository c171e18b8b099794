package dev.cairn.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.cairn.domain.history.Progress;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Status;
import dev.cairn.domain.project.StoreKind;
import dev.cairn.domain.recall.ContextRequest;
import dev.cairn.domain.recall.ServedEntry;
import dev.cairn.domain.signal.Report;
import dev.cairn.domain.signal.SignalType;
import dev.cairn.domain.source.LessonSource;
import dev.cairn.domain.source.ProjectFiles;
import dev.cairn.git.history.GitHistory;
import dev.cairn.ports.InitRequest;
import dev.cairn.ports.ProjectMemory;
import dev.cairn.sources.manifest.Manifests;
import dev.cairn.testkit.GitFixture;
import dev.cairn.testkit.InMemoryMemoryStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SourcesTest {
  @TempDir Path folder;
  private GitFixture repository;
  private final Bans bans = new Bans();

  /** Each line of BANNED is "what: why". */
  private static final class Bans implements LessonSource {
    private int readings;

    @Override
    public String name() {
      return "bans";
    }

    @Override
    public List<Report> reports(ProjectFiles files) {
      readings++;
      return files
          .read("BANNED")
          .orElse("")
          .lines()
          .map(line -> line.split(":", 2))
          .map(ban -> Report.of(SignalType.USER_REJECTION, ban[0]).reason(ban[1]).build())
          .toList();
    }
  }

  private Cairn.Builder cairn() {
    return Cairn.builder().home(folder.resolve("home"));
  }

  private ProjectMemory open() {
    return cairn().addSource(bans).open(repository.dir());
  }

  private ProjectMemory banning(String text) {
    repository.write("BANNED", text).commit("Ban");
    return open();
  }

  private void init(StoreKind store) {
    repository = GitFixture.init(folder.resolve("shop"));
    repository.write("README.md", "Shop").commit("Start");
    cairn().projects().init(InitRequest.of(repository.dir(), store), Progress.NONE);
  }

  private static List<String> matched(ProjectMemory memory, String task) {
    return memory.context(ContextRequest.of(task)).entries().stream()
        .filter(ServedEntry::isMatch)
        .map(ServedEntry::subject)
        .toList();
  }

  @Test
  void aLessonIsServedFromTheCacheAndReadAgainOnlyAfterAChange() {
    init(StoreKind.REPO);
    banning("Kafka: Nobody can run it").catchUp();
    open().catchUp();

    assertThat(matched(open(), "Add Kafka")).containsExactly("Kafka");
    assertThat(open().entries().entries()).isEmpty();
    assertThat(bans.readings).isEqualTo(1);

    banning("Lombok: It hides the code").catchUp();
    assertThat(matched(open(), "Add Kafka and Lombok")).containsExactly("Lombok");
  }

  @ParameterizedTest
  @EnumSource
  void aScanWritesWhatIsExplainedWithItsProvenanceAndNoSecret(StoreKind store) {
    init(store);
    String token = "ghp_" + "a1B2".repeat(9);

    banning("Kafka: It logged " + token + "\nLombok:").scan(Progress.NONE);

    assertThat(cairn().open(repository.dir()).entries().entries())
        .extracting(Entry::subject, Entry::reason, Entry::learnedFrom)
        .containsExactly(tuple("Kafka", "It logged [REDACTED]", "bans"));
    assertThat(matched(open(), "Add Lombok")).containsExactly("Lombok");
    assertThat(open().scan(Progress.NONE).written()).isEmpty();
  }

  @Test
  void whatTheSourceDropsIsRetiredAndComesBackWithIt() {
    init(StoreKind.REPO);
    banning("Kafka: Nobody can run it").scan(Progress.NONE);

    ProjectMemory memory = banning("");
    assertThat(matched(memory, "Add Kafka")).as("before the source is read again").hasSize(1);
    memory.catchUp();
    assertThat(matched(memory, "Add Kafka")).isEmpty();
    assertThat(memory.scan(Progress.NONE).retired())
        .extracting(flag -> flag.why().toString())
        .containsExactly("Its source, bans, no longer says so.");

    banning("Kafka: Nobody can run it").scan(Progress.NONE);
    assertThat(open().entries().entries()).extracting(Entry::status).containsExactly(Status.ACTIVE);
  }

  @Test
  void aPersonsWordOutlastsTheSource() {
    init(StoreKind.REPO);
    List<Entry> written =
        banning("Kafka: Nobody can run it\nLombok: It hides code").scan(Progress.NONE).written();
    open().confirm(written.get(0).id());
    open().archive(written.get(1).id());

    banning("Lombok: It hides even more").scan(Progress.NONE);

    assertThat(matched(open(), "Add Kafka and Lombok")).containsExactly("Kafka");
    assertThat(open().reviewQueue().staged()).hasSize(1);
  }

  @Test
  void aHistoryOfOnesOwnIsReadInAFolderWithoutGit() throws IOException {
    GitFixture elsewhere = GitFixture.init(folder.resolve("elsewhere"));
    elsewhere.write("prices.js", "load();\n").commit("Load prices");
    String tried =
        elsewhere.write("cache.js", "memoize(load);\n").commit("Cache prices in Memcached");
    ProjectMemory memory =
        cairn()
            .memoryStore(InMemoryMemoryStore.of())
            .history(new GitHistory(elsewhere.dir(), new Manifests()))
            .open(Files.createDirectory(folder.resolve("plain")));
    memory.catchUp();
    elsewhere.revert(tried, "It served stale prices.");

    memory.catchUp();

    assertThat(matched(memory, "Cache prices in Memcached")).hasSize(1);
  }

  @Test
  void aNameIsGivenOnce() {
    assertThatThrownBy(() -> cairn().addSource(bans).addSource(bans))
        .hasMessageContaining("\"bans\" is taken");
  }
}
