package dev.cairn.testkit.usecase;

import static dev.cairn.testkit.CairnAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Status;
import dev.cairn.domain.recall.ContextRequest;
import dev.cairn.domain.recall.Section;
import dev.cairn.domain.signal.Report;
import dev.cairn.domain.signal.SignalType;
import dev.cairn.domain.store.Config;
import dev.cairn.domain.store.MemoryStore;
import dev.cairn.domain.trust.StagedEntry;
import dev.cairn.domain.trust.TrustLevel;
import dev.cairn.domain.trust.TrustPolicy;
import dev.cairn.ports.ProjectMemory;
import dev.cairn.ports.SessionSummary;
import dev.cairn.ports.result.SignalResult;
import dev.cairn.testkit.Entries;
import dev.cairn.testkit.InMemoryCairn;
import dev.cairn.testkit.InMemoryMemoryStore;
import dev.cairn.testkit.SettableClock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The use cases around the router. Its own rules are tested in the domain. */
class TrustRoutingTest {
  private final InMemoryMemoryStore store = InMemoryMemoryStore.of();
  private final SettableClock clock = new SettableClock(Entries.WHEN);
  private final ProjectMemory memory = InMemoryCairn.on(store, clock);

  @Test
  void whatAUserExplainedOnceIsThereTheNextTime() {
    assertThat(memory.signal(rejection("Kafka").reason("Nobody can run it").build())).wasWritten();

    assertThat(memory.context(ContextRequest.of("Add a Kafka consumer")))
        .ranksFirst("Kafka")
        .explains("Kafka", "Nobody can run it");
  }

  @Test
  void supersedingReplacesAnEntryAtOnceAndCanBeRepeated() {
    String old = memory.record(decision("REST").rejected(List.of("GraphQL")).build()).id();
    Report change = decision("GraphQL").reason("Mobile needs it").build();

    assertThat(memory.supersede(old, change)).wasWritten();
    assertThat(memory.supersede(old, change)).madeNoRecord();

    assertThat(store.read().entries())
        .extracting(Entry::subject, Entry::status)
        .containsExactlyInAnyOrder(
            tuple("REST", Status.SUPERSEDED), tuple("GraphQL", Status.ACTIVE));
  }

  @Test
  void aRuleThatDoesNotParseIsReportedByAWriteAndByDoctor() {
    String rule = "scope = 'local'";
    policy(rule);

    SignalResult result = memory.signal(rejection("Kafka").reason("Too heavy").build());

    assertThat(result).isCandidate();
    assertThat(result.warnings().toString()).contains(rule);
    assertThat(memory.doctor(false).issues().toString()).contains(rule);
  }

  @Test
  void threeSightingsBecomeOneStagedItemThatStaysDeleted() {
    assertThat(sight("Kafka")).isCandidate();
    assertThat(sight("kafka")).isCandidate();
    assertThat(sight("Kafka")).awaitsReview();
    SignalResult fourth = sight("Kafka");
    assertThat(store.read().pending()).extracting(StagedEntry::id).containsExactly(fourth.id());

    memory.reject(List.of(fourth.id()));
    IntStream.range(0, 3).forEach(time -> sight("Kafka"));
    memory.endSession(new SessionSummary("Talked of queues", List.of(), List.of(), List.of()));

    assertThat(store.read().pending()).isEmpty();
    assertThat(memory.context(ContextRequest.of("Use Kafka"))).doesNotServe("Kafka");
  }

  @Test
  void aCandidateThatWasServedAndIsEchoedIsNoNewSighting() {
    sight("Kafka");
    assertThat(memory.context(ContextRequest.of("Use Kafka")))
        .servesIn(Section.CANDIDATES, "Kafka");

    assertThat(sight("Kafka")).madeNoRecord();
    assertThat(sight("Kafka")).madeNoRecord();

    assertThat(store.read().signals()).hasSize(1);
  }

  private SignalResult sight(String subject) {
    clock.advance(Duration.ofMinutes(1));
    return memory.signal(rejection(subject).build());
  }

  private void policy(String autoWrite) {
    try (MemoryStore.Writer writer = store.lock()) {
      writer.save(
          new Config(
              "shop",
              "",
              List.of(),
              new TrustPolicy(List.of(autoWrite), List.of(), List.of()),
              Optional.empty(),
              false,
              Set.of(),
              Map.of()));
    }
  }

  private static Report.Builder rejection(String subject) {
    return Report.of(SignalType.USER_REJECTION, subject);
  }

  private static Report.Builder decision(String subject) {
    return Report.of(SignalType.DECISION, subject);
  }

  @Test
  void aReportedChangeOfMindIsNoCommand() {
    String old = memory.record(decision("REST").build()).id();

    assertThat(memory.signalInPlaceOf(old, decision("SOAP").build())).awaitsReview();
    assertThat(memory.entry(old).status()).isEqualTo("active");
    assertThat(memory.signalInPlaceOf(old, decision("gRPC").reason("Streams").build()))
        .wasWritten();
    assertThat(memory.entry(old).status()).isEqualTo("superseded");
  }

  @Test
  void aFirstSessionCountsOnlyTheLastDay() {
    memory.record(decision("REST").build());
    clock.advance(Duration.ofHours(25));
    memory.record(decision("Postgres").build());

    memory.endSession(new SessionSummary("Chose a database", List.of(), List.of(), List.of()));

    assertThat(store.read().lastSession().orElseThrow().routed()).containsEntry(TrustLevel.L3, 1);
  }
}
