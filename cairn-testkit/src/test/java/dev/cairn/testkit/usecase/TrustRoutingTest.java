package dev.cairn.testkit.usecase;

import static dev.cairn.testkit.CairnAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Origin;
import dev.cairn.domain.memory.Status;
import dev.cairn.domain.memory.internal.Duplicates;
import dev.cairn.domain.memory.internal.Merge;
import dev.cairn.domain.recall.ContextRequest;
import dev.cairn.domain.recall.Section;
import dev.cairn.domain.signal.Report;
import dev.cairn.domain.signal.SignalType;
import dev.cairn.domain.store.Config;
import dev.cairn.domain.store.Memory;
import dev.cairn.domain.store.MemoryStore;
import dev.cairn.domain.trust.Conflict;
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
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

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
  void anAlternativeOrTheUsersWordsCountAsAnExplanation() {
    assertThat(memory.signal(decision("REST").rejected(List.of("GraphQL")).build())).wasWritten();
    assertThat(memory.signal(rejection("Redis").userSaid("No Redis, please").build())).wasWritten();
    assertThat(store.read().entries()).extracting(Entry::origin).containsOnly(Origin.REPORTED);
  }

  @Test
  void theSameSubjectInAnotherSpellingAddsItsReasonToTheEntry() {
    String id = memory.signal(rejection("Apache Kafka").reason("Nobody can run it").build()).id();

    SignalResult again =
        memory.signal(
            rejection("ａｐａｃｈｅ  KAFKA")
                .reason("It costs too much")
                .files(List.of("queue.js"))
                .build());

    assertThat(again).madeNoRecord();
    assertThat(again.id()).isEqualTo(id);
    assertThat(store.read().entries())
        .singleElement()
        .satisfies(
            entry -> {
              assertThat(entry.reason()).contains("Nobody can run it", "It costs too much");
              assertThat(entry.files()).containsExactly("queue.js");
            });
  }

  @Test
  void anAdditionToAConfirmedEntryWaitsForAPerson() {
    String id = memory.signal(rejection("Kafka").reason("Nobody can run it").build()).id();
    memory.confirm(id);

    SignalResult addition = memory.signal(rejection("Kafka").reason("It costs too much").build());

    assertThat(addition).awaitsReview();
    assertThat(memory.entry(id).entry().reason()).isEqualTo("Nobody can run it");
    memory.accept(List.of(addition.id()));
    assertThat(store.read().entries())
        .singleElement()
        .extracting(Entry::reason)
        .asString()
        .contains("It costs too much");
  }

  @Test
  void noPolicyLetsGlobalScopeAStageOrAContradictionThrough() {
    policy(List.of("domain != 'nothing'"), List.of());
    memory.signal(rejection("GraphQL").reason("Clients cache by URL").build());

    assertThat(
            memory.signal(
                Report.of(SignalType.USER_CONSTRAINT, "No releases on Fridays")
                    .reason("On call")
                    .build()))
        .awaitsReview();
    assertThat(memory.signal(Report.of(SignalType.STAGE_SIGNAL, "Now in maturity").build()))
        .awaitsReview();
    assertThat(
            memory.record(
                decision("Use GraphQL").domain("api-layer").reason("One round trip").build()))
        .awaitsReview();
  }

  @Test
  void rejectingWhatAnEntryChoseIsAContradictionOnlyInItsDomain() {
    memory.record(decision("Redis").domain("cache").reason("Fast").build());

    assertThat(memory.signal(rejection("Redis").domain("sessions").reason("Volatile").build()))
        .wasWritten();
    assertThat(memory.signal(rejection("Redis").domain("cache").reason("Costly").build()))
        .awaitsReview();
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
  void supersedingAConfirmedEntryWaitsForAPerson() {
    String old = memory.record(decision("REST").reason("Simple").build()).id();
    memory.confirm(old);

    SignalResult result = memory.supersede(old, decision("gRPC").reason("Streams").build());

    assertThat(result).awaitsReview();
    assertThat(memory.entry(old).entry().status()).isEqualTo(Status.ACTIVE);
    memory.accept(List.of(result.id()));
    assertThat(memory.entry(old).entry().status()).isEqualTo(Status.SUPERSEDED);
  }

  @Test
  void aReviewRuleComesBeforeAWriteRuleAndBeforeACommand() {
    policy(List.of("scope == 'local'"), List.of("domain == 'auth' AND type != 'debt'"));

    assertThat(memory.record(decision("Sessions").domain("auth").build())).awaitsReview();
    assertThat(
            memory.signal(Report.of(SignalType.DEBT_ACCEPTANCE, "No MFA").domain("auth").build()))
        .wasWritten();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "scope = 'local'",
        "colour == 'red'",
        "scope == 'lokal'",
        "scope == 'local' OR type == 'debt'",
        "scope == 'local' AND"
      })
  void aRuleThatDoesNotParseMatchesNothingAndIsReported(String rule) {
    policy(List.of(rule), List.of());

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

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5})
  void whateverIsReportedTheHardRulesHoldAndNoReasonIsLost(long seed) {
    Random random = new Random(seed);
    List<String> subjects = List.of("Kafka", "KAFKA", "Redis", "REST", "消息队列");
    List<SignalType> types = List.of(SignalType.values());
    List<String> reasons = new ArrayList<>();

    for (int step = 0; step < 80; step++) {
      String reason = "reason-" + step + "!";
      Report report =
          Report.of(
                  types.get(random.nextInt(types.size())),
                  subjects.get(random.nextInt(subjects.size())))
              .domain(List.of("", "api", "queue").get(random.nextInt(3)))
              .rejected(random.nextInt(4) == 0 ? List.of("Option " + random.nextInt(3)) : List.of())
              .reason(reason)
              .build();
      clock.advance(Duration.ofMinutes(1));
      SignalResult result = random.nextBoolean() ? memory.signal(report) : memory.record(report);
      assertThat(result.id()).isNotEmpty();
      reasons.add(reason);
    }

    Memory kept = store.read();
    assertThat(kept.entries())
        .isNotEmpty()
        .noneMatch(Entry::isGlobal)
        .noneMatch(Entry::isConfirmed);
    assertThat(Duplicates.among(kept.entries())).isEmpty();
    assertThat(Conflict.among(kept.entries())).isEmpty();
    assertThat(kept.pending())
        .extracting(item -> Merge.twinKey(item.draft()))
        .doesNotHaveDuplicates();
    assertThat(kept.toString()).contains(reasons);
  }

  private SignalResult sight(String subject) {
    clock.advance(Duration.ofMinutes(1));
    return memory.signal(rejection(subject).build());
  }

  private void policy(List<String> autoWrite, List<String> staged) {
    try (MemoryStore.Writer writer = store.lock()) {
      writer.save(
          new Config(
              "shop",
              "",
              List.of(),
              new TrustPolicy(autoWrite, staged, List.of()),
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

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Use tenacity for retries | tenacity | true",
        "We will use `orjson`, which is faster | orjson | true",
        "Use underscore | lodash、underscore | true",
        "使用 lodash | lodash、underscore | true",
        "使用lodash来处理数组 | lodash，underscore | true",
        "Switch to attrs and cattrs instead of pydantic | msgspec or cattrs | true",
        "Switch to attrs instead of pydantic | pydantic | false",
        "Use tenacity for retries | retries | false",
        "Use Redis for caching | Redis for sessions | false",
        "Use Redis | Redis or Memcached for sessions | false",
        "Use Redis Streams | Redis | false",
        "Retries in the client | retries | false"
      })
  void aContradictionIsSeenInOrdinaryWordingInEitherOrder(
      String chosen, String lost, boolean opposed) {
    Report choice = decision(chosen).build();
    Report refusal = decision("Stay small").rejected(List.of(lost)).build();
    ProjectMemory reversed = InMemoryCairn.on(InMemoryMemoryStore.of(), clock);
    memory.record(refusal);
    reversed.record(choice);

    assertThat(List.of(memory.record(choice).level(), reversed.record(refusal).level()))
        .containsOnly(opposed ? TrustLevel.L2 : TrustLevel.L3);
  }

  @Test
  void aReportedChangeOfMindPassesTheHardRulesAndThePolicy() {
    String old = memory.record(decision("REST").rejected(List.of("GraphQL")).build()).id();

    assertThat(memory.signalInPlaceOf(old, decision("GraphQL").reason("One round trip").build()))
        .awaitsReview();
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
