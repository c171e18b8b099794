package dev.cairn.domain.trust.internal;

import static dev.cairn.domain.trust.TrustLevel.L0;
import static dev.cairn.domain.trust.TrustLevel.L1;
import static dev.cairn.domain.trust.TrustLevel.L2;
import static dev.cairn.domain.trust.TrustLevel.L3;
import static dev.cairn.domain.trust.internal.RoutedMemory.decision;
import static dev.cairn.domain.trust.internal.RoutedMemory.draft;
import static dev.cairn.domain.trust.internal.RoutedMemory.rejection;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.cairn.domain.memory.Confidence;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Origin;
import dev.cairn.domain.memory.Status;
import dev.cairn.domain.memory.internal.Duplicates;
import dev.cairn.domain.memory.internal.Merge;
import dev.cairn.domain.signal.Report;
import dev.cairn.domain.signal.SignalType;
import dev.cairn.domain.stage.Phase;
import dev.cairn.domain.trust.Conflict;
import dev.cairn.domain.trust.StagedEntry;
import dev.cairn.domain.trust.TrustLevel;
import dev.cairn.domain.trust.TrustPolicy;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TrustRouterTest {
  private final RoutedMemory memory = new RoutedMemory();

  @Test
  void aReasonAnAlternativeOrTheUsersWordsCountAsAnExplanation() {
    assertThat(memory.report(rejection("Kafka").reason("Too heavy")).level()).isEqualTo(L3);
    assertThat(memory.report(decision("REST").rejected(List.of("SOAP"))).level()).isEqualTo(L3);
    assertThat(memory.report(rejection("Redis").userSaid("No Redis")).level()).isEqualTo(L3);
    assertThat(memory.report(rejection("Lombok")).level()).isEqualTo(L1);
    assertThat(memory.active()).hasSize(3).extracting(Entry::origin).containsOnly(Origin.REPORTED);
  }

  @Test
  void theSameSubjectInAnotherSpellingAddsItsReasonToTheEntry() {
    String id = memory.report(rejection("Apache Kafka").reason("Nobody can run it")).id();

    Routing again =
        memory.report(rejection("ａｐａｃｈｅ  KAFKA").reason("Costly").files(List.of("queue.js")));

    assertThat(again).extracting(Routing::level, Routing::id).containsExactly(L0, id);
    assertThat(memory.active())
        .extracting(Entry::reason, Entry::files)
        .containsExactly(tuple("Nobody can run it; Costly", List.of("queue.js")));
  }

  @Test
  void anEchoOfAServedEntryWritesNothing() {
    Entry entry =
        draft("mem_queue", rejection("Kafka").reason("Too heavy")).toBuilder()
            .summary("No brokers here")
            .build();
    memory.entries.put(entry.id(), entry);

    for (String echo : List.of("Kafka", "mem_queue", "No brokers here")) {
      assertThat(memory.report(rejection(echo).reason("Too heavy")))
          .as(echo)
          .extracting(RoutedMemory::writes, Routing::id)
          .containsExactly(false, "mem_queue");
    }
  }

  @Test
  void anAdditionToAConfirmedEntryWaitsForAPerson() {
    String id = memory.report(rejection("Kafka").reason("Nobody can run it")).id();
    memory.confirm(id);

    Routing addition = memory.report(rejection("Kafka").reason("Costly"));

    assertThat(addition.level()).isEqualTo(L2);
    assertThat(addition.held()).map(Entry::reason).contains("Costly");
    assertThat(memory.entry(id).reason()).isEqualTo("Nobody can run it");
  }

  @Test
  void noPolicyLetsGlobalScopeAStageOrAContradictionThrough() {
    memory.policy = new TrustPolicy(List.of("domain != 'nothing'"), List.of(), List.of());
    memory.report(rejection("GraphQL").reason("Clients cache by URL"));

    memory.report(Report.of(SignalType.USER_CONSTRAINT, "No releases on Fridays"));
    memory.report(Report.of(SignalType.STAGE_SIGNAL, "Now in maturity"));
    memory.command(decision("Use GraphQL").domain("api-layer").reason("One round trip"));

    assertThat(memory.pending())
        .extracting(StagedEntry::routingReason, StagedEntry::phase)
        .containsExactly(
            tuple("It would bind every task.", Optional.empty()),
            tuple("Only a person changes the stage.", Optional.of(Phase.MATURITY)),
            tuple("It contradicts mem_1 (GraphQL).", Optional.empty()));
  }

  @Test
  void rejectingWhatAnEntryChoseIsAContradictionOnlyInItsDomain() {
    memory.command(decision("Redis").domain("cache").reason("Fast"));

    assertThat(memory.report(rejection("Redis").domain("sessions").reason("Volatile")).level())
        .isEqualTo(L3);
    assertThat(memory.report(rejection("Redis").domain("cache").reason("Costly")).level())
        .isEqualTo(L2);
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
    Report.Builder choice = decision(chosen);
    Report.Builder refusal = decision("Stay small").rejected(List.of(lost));
    RoutedMemory reversed = new RoutedMemory();
    memory.command(refusal);
    reversed.command(choice);

    assertThat(List.of(memory.command(choice).level(), reversed.command(refusal).level()))
        .containsOnly(opposed ? L2 : L3);
  }

  @Test
  void aCommandSavesTheSuccessorBeforeItRetiresTheOldEntry() {
    String old = memory.command(decision("REST").rejected(List.of("GraphQL"))).id();

    Routing change = memory.commandInPlaceOf(old, decision("GraphQL"));

    assertThat(change.entries())
        .extracting(Entry::subject, Entry::status, entry -> entry.relations().supersedes())
        .containsExactly(
            tuple("GraphQL", Status.ACTIVE, List.of(old)),
            tuple("REST", Status.SUPERSEDED, List.of()));
  }

  @Test
  void aSuccessorThatIsKnownAlreadyIsNotWrittenTwice() {
    String old = memory.command(decision("REST")).id();
    String known = memory.command(decision("gRPC").reason("Streams")).id();

    memory.commandInPlaceOf(old, decision("gRPC").reason("Typed"));

    assertThat(memory.active())
        .extracting(Entry::id, Entry::reason)
        .containsExactly(tuple(known, "Streams; Typed"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"mem_1", "mem_2"})
  void supersedingWaitsForAPersonIfEitherSideIsConfirmed(String confirmed) {
    memory.command(decision("REST"));
    memory.command(decision("gRPC"));
    memory.confirm(confirmed);

    Routing change = memory.commandInPlaceOf("mem_1", decision("gRPC").reason("Streams"));

    assertThat(change.reason().toString()).startsWith("It would change " + confirmed);
    assertThat(change.held().orElseThrow().relations().supersedes()).containsExactly("mem_1");
    assertThat(memory.active()).hasSize(2);
  }

  @Test
  void aReportedChangeOfMindPassesTheHardRulesAndThePolicy() {
    String old = memory.command(decision("REST").rejected(List.of("GraphQL"))).id();

    assertThat(memory.reportInPlaceOf(old, decision("GraphQL").reason("One round trip")).level())
        .isEqualTo(L2);
    assertThat(memory.reportInPlaceOf(old, decision("SOAP")).level()).isEqualTo(L2);
    assertThat(memory.entry(old).status()).isEqualTo(Status.ACTIVE);
    assertThat(memory.reportInPlaceOf(old, decision("gRPC").reason("Streams")).level())
        .isEqualTo(L3);
    assertThat(memory.entry(old).status()).isEqualTo(Status.SUPERSEDED);
  }

  @Test
  void aReviewRuleComesBeforeAWriteRuleAndBeforeACommand() {
    memory.policy =
        new TrustPolicy(
            List.of("scope == 'local'"), List.of("domain == 'auth' AND type != 'debt'"), List.of());

    assertThat(memory.command(decision("Sessions").domain("auth")).level()).isEqualTo(L2);
    assertThat(
            memory.report(Report.of(SignalType.DEBT_ACCEPTANCE, "No MFA").domain("auth")).level())
        .isEqualTo(L3);
  }

  @ParameterizedTest
  @CsvSource({"LOW, L0", "MEDIUM, L1"})
  void aLessonThatNoRuleCoversLeavesNoRecord(Confidence confidence, TrustLevel level) {
    Entry lesson = draft("mem_git", rejection("Kafka")).toBuilder().confidence(confidence).build();

    assertThat(memory.route(Proposal.learned(SignalType.REVERT, lesson)))
        .extracting(Routing::level, RoutedMemory::writes)
        .containsExactly(level, false);
  }

  @Test
  void aLessonThatContradictsAnEntryWaitsForAPerson() {
    memory.command(decision("Kafka"));
    Entry lesson = draft("mem_git", rejection("Kafka").reason("Too heavy"));

    assertThat(memory.route(Proposal.learned(SignalType.REVERT, lesson)).level()).isEqualTo(L2);
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5})
  void whateverIsReportedTheHardRulesHoldAndNoReasonIsLost(long seed) {
    Random random = new Random(seed);
    List<String> subjects = List.of("Kafka", "KAFKA", "Redis", "REST", "消息队列");
    List<SignalType> types = List.of(SignalType.values());
    List<String> reasons = IntStream.range(0, 80).mapToObj(i -> "reason-" + i + "!").toList();
    for (String reason : reasons) {
      Report.Builder report =
          Report.of(
                  types.get(random.nextInt(types.size())),
                  subjects.get(random.nextInt(subjects.size())))
              .domain(List.of(Entry.UNKNOWN_DOMAIN, "api", "queue").get(random.nextInt(3)))
              .rejected(random.nextInt(4) == 0 ? List.of("Option " + random.nextInt(3)) : List.of())
              .reason(reason);
      Routing routing = random.nextBoolean() ? memory.report(report) : memory.command(report);
      assertThat(routing.id()).isNotEmpty();
    }

    assertThat(memory.active())
        .isNotEmpty()
        .noneMatch(Entry::isGlobal)
        .noneMatch(Entry::isConfirmed);
    assertThat(Duplicates.among(memory.active())).isEmpty();
    assertThat(Conflict.among(memory.active())).isEmpty();
    assertThat(memory.pending())
        .extracting(item -> Merge.twinKey(item.draft()))
        .doesNotHaveDuplicates();
    assertThat(List.of(memory.entries, memory.staged, memory.pool).toString()).contains(reasons);
  }
}
