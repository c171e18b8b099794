package dev.cairn.domain.trust.internal;

import static dev.cairn.domain.trust.TrustLevel.L0;
import static dev.cairn.domain.trust.TrustLevel.L1;
import static dev.cairn.domain.trust.TrustLevel.L2;
import static dev.cairn.domain.trust.internal.RoutedMemory.rejection;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.signal.Report;
import dev.cairn.domain.signal.SignalType;
import dev.cairn.domain.trust.StagedEntry;
import dev.cairn.domain.trust.TrustLevel;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReviewQueueRulesTest {
  private final RoutedMemory memory = new RoutedMemory();

  @Test
  void threeSightingsBecomeOneStagedItemThatStaysDeleted() {
    assertThat(Stream.of("Kafka", "kafka", "Kafka", "KAFKA").map(this::sight))
        .containsExactly(L1, L1, L2, L2);
    assertThat(memory.pending())
        .extracting(StagedEntry::routingReason)
        .containsExactly("Reported 3 times.");

    memory.deleteInReview(memory.pending().get(0).id());

    assertThat(Stream.of("Kafka", "Kafka", "Kafka").map(this::sight)).containsOnly(L1);
    assertThat(memory.router().overdue()).isEmpty();
  }

  @Test
  void anEchoOfAServedCandidateIsASightingOnlyIfItAddsSomething() {
    memory.served.add(memory.report(rejection("Kafka")).id());

    assertThat(sight("Kafka")).isEqualTo(L0);
    assertThat(memory.report(rejection("Kafka").files(List.of("queue.js"))).level()).isEqualTo(L1);
    assertThat(memory.pool).hasSize(2);
  }

  @Test
  void sightingsThatMergedBranchesBringTogetherAreStagedUnlessTheyAreKnown() {
    memory.command(rejection("Redis"));
    for (String subject : "Kafka Redis Lombok Kafka Redis Lombok Kafka Redis".split(" ", -1)) {
      memory.pool.add(memory.hear(rejection(subject)));
    }

    assertThat(memory.router().overdue())
        .extracting(item -> item.draft().subject())
        .containsExactly("Kafka");
  }

  @Test
  void aSubjectWaitsOnceWithEveryReason() {
    memory.report(constraint("On call"));
    memory.report(constraint("Support is closed"));

    assertThat(memory.pending())
        .extracting(item -> item.draft().reason())
        .containsExactly("On call; Support is closed");
  }

  @Test
  void whatAPersonDeletedComesBackOnlyWithNewsOrByCommand() {
    memory.deleteInReview(memory.report(constraint("On call")).id());
    assertThat(RoutedMemory.writes(memory.report(constraint("On call")))).isFalse();

    Routing news = memory.report(constraint("Support is closed"));
    assertThat(news.level()).isEqualTo(L2);

    memory.deleteInReview(news.id());
    assertThat(memory.command(constraint("On call")).level()).isEqualTo(L2);
  }

  @Test
  void candidatesAreWhatNobodyHasRuledOnOnceForEachSubject() {
    Stream.of("Kafka", "kafka", "Redis", "Lombok", "Lombok", "Lombok").forEach(this::sight);
    memory.deleteInReview(memory.pending().get(0).id());
    memory.command(rejection("Redis"));
    memory.report(Report.of(SignalType.STAGE_SIGNAL, "Now in maturity"));
    String waiting = memory.report(constraint("On call")).id();

    assertThat(Candidates.of(memory.active(), List.copyOf(memory.staged.values()), memory.pool))
        .extracting(Entry::id, Entry::subject)
        .containsExactly(tuple("sig_1", "Kafka"), tuple(waiting, "No releases on Fridays"));
  }

  private TrustLevel sight(String subject) {
    return memory.report(rejection(subject)).level();
  }

  private static Report.Builder constraint(String reason) {
    return Report.of(SignalType.USER_CONSTRAINT, "No releases on Fridays").reason(reason);
  }
}
