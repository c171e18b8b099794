package dev.cairn.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.domain.check.ChangeScope;
import dev.cairn.domain.check.Finding;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Origin;
import dev.cairn.domain.recall.ContextRequest;
import dev.cairn.domain.recall.ServedEntry;
import dev.cairn.domain.signal.Report;
import dev.cairn.domain.signal.SignalType;
import dev.cairn.domain.store.MemoryLayer;
import dev.cairn.domain.store.MemoryStore;
import dev.cairn.domain.text.Json;
import dev.cairn.domain.text.Language;
import dev.cairn.ports.BootRequest;
import dev.cairn.ports.ProjectMemory;
import dev.cairn.testkit.Entries;
import dev.cairn.testkit.GitFixture;
import dev.cairn.testkit.InMemoryMemoryStore;
import dev.cairn.testkit.MemoryLayerContract;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LayersTest implements MemoryLayerContract {
  @TempDir Path folder;
  private final InMemoryMemoryStore team = InMemoryMemoryStore.of();
  private final InMemoryMemoryStore own = InMemoryMemoryStore.of();

  @Override
  public MemoryLayer layer() {
    return MemoryLayer.of("team", team);
  }

  @Override
  public void add(String subject) {
    save(team, Entries.rejection(subject, "The team said no").build());
  }

  private static void save(MemoryStore store, Entry entry) {
    try (MemoryStore.Writer writer = store.lock()) {
      writer.save(entry);
    }
  }

  private Cairn.Builder cairn() {
    return Cairn.builder().home(folder.resolve("home")).memoryStore(own).addLayer(layer());
  }

  @Test
  void anEntryIsServedWithItsLayerAsSoonAsItIsThere() {
    ProjectMemory memory = cairn().open(folder);
    assertThat(memory.context(ContextRequest.of("Add Kafka")).entries()).isEmpty();

    add("Kafka");

    ServedEntry served = memory.context(ContextRequest.of("Add Kafka")).entries().get(0);
    assertThat(Json.write(served.json(), Language.ENGLISH)).contains("\"layer\":\"team\"");
    assertThat(memory.entry(served.id()).entry().reason()).isEqualTo("The team said no");
    assertThat(memory.find("kafka").hits()).hasSize(1);
    assertThat(memory.boot(BootRequest.FULL).text()).contains("Kafka");
  }

  @Test
  void theHigherLayerWinsOnOneSubject() {
    add("Kafka");
    add("Lombok");
    save(own, Entries.decision("Use Kafka", "This service has the volume").build());
    MemoryStore user =
        InMemoryMemoryStore.of(
            Entries.rejection("lombok", "Taste").build(),
            Entries.rejection("Guava", "Taste").build());
    ProjectMemory memory = cairn().addLayer(MemoryLayer.of("user", user)).open(folder);

    assertThat(memory.context(ContextRequest.of("Add Kafka, Lombok and Guava")).entries())
        .extracting(entry -> entry.layer() + "/" + entry.subject())
        .containsExactlyInAnyOrder("/Use Kafka", "team/Lombok", "user/Guava");
  }

  @Test
  void aConfirmedRuleOfALayerBlocks() {
    save(
        team,
        Entries.rejection("Kafka", "No")
            .forbid(List.of("dependency:kafkajs"))
            .origin(Origin.CONFIRMED)
            .build());
    GitFixture repository = GitFixture.init(folder.resolve("shop"));
    repository.write("package.json", "{}").commit("Start");
    repository.write("package.json", "{\"dependencies\": {\"kafkajs\": \"2\"}}");

    assertThat(cairn().open(repository.dir()).check(new ChangeScope.WorkingTree()).findings())
        .extracting(Finding::severity)
        .containsExactly(Finding.Severity.BLOCKER);
  }

  @Test
  void nothingOfALayerIsWrittenIntoTheProject() {
    add("Kafka");
    ProjectMemory memory = cairn().open(folder);
    String id = memory.context(ContextRequest.of("Add Kafka")).entries().get(0).id();
    Report decision = Report.of(SignalType.DECISION, "Use NATS").reason("Small").build();

    assertThatThrownBy(() -> memory.archive(id)).hasMessageContaining("belongs to the layer team");
    assertThatThrownBy(() -> memory.supersede(id, decision)).hasMessageContaining("layer team");
    memory.record(decision);

    assertThat(own.read().entries()).extracting(Entry::subject).containsExactly("Use NATS");
    assertThat(own.view("output").orElseThrow()).contains("NATS").doesNotContain("Kafka");
  }
}
