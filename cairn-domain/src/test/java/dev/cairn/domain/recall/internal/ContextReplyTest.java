package dev.cairn.domain.recall.internal;

import static dev.cairn.domain.recall.internal.Sample.RECALL;
import static dev.cairn.domain.recall.internal.Sample.ask;
import static dev.cairn.domain.recall.internal.Sample.decision;
import static dev.cairn.domain.recall.internal.Sample.json;
import static dev.cairn.domain.recall.internal.Sample.knowing;
import static dev.cairn.domain.recall.internal.Sample.many;
import static dev.cairn.domain.recall.internal.Sample.ranked;
import static dev.cairn.domain.recall.internal.Sample.rejection;
import static dev.cairn.domain.recall.internal.Sample.strong;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.aging.internal.Aging;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryType;
import dev.cairn.domain.memory.Option;
import dev.cairn.domain.memory.Scope;
import dev.cairn.domain.recall.ContextReply;
import dev.cairn.domain.recall.ContextRequest;
import dev.cairn.domain.recall.PlanReply;
import dev.cairn.domain.recall.Section;
import dev.cairn.domain.recall.ServedEntry;
import dev.cairn.domain.text.internal.Text;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ContextReplyTest {
  private static final Entry KAFKA = rejection("Kafka", "Nobody can run it.");

  @Test
  void noTextIsGivenTwice() {
    Entry entry =
        KAFKA.toBuilder()
            .summary("Kafka: nobody can run it")
            .instruction("Use the outbox.")
            .build();

    assertThat(json(ask(knowing(entry), "try Kafka")))
        .contains("\"subject\":\"Kafka\"", "Use the outbox.")
        .containsOnlyOnce("can run it")
        .doesNotContain("other_no_go");
  }

  @Test
  void aFewOtherNoGosComeInFullAndManyByNameNewestFirst() {
    assertThat(ask(knowing(KAFKA), "fix the footer").in(Section.NO_GO))
        .extracting(ServedEntry::reason, ServedEntry::rank)
        .containsExactly(tuple("Nobody can run it.", 0));

    ContextReply reply = ask(knowing(noGos(300)), "fix the footer");

    assertThat(reply.entries()).isEmpty();
    assertThat(reply.otherNoGo()).startsWith("lib299", "lib298").hasSizeBetween(40, 100);
    assertThat(reply.omitted()).isEqualTo(300);
  }

  @Test
  void distantGuessesLeaveRoomForTheNamesOfNoGos() {
    List<Entry> entries = noGos(10);
    entries.addAll(many(50, n -> decision("Choice " + n, "It keeps the footer small.")));

    ContextReply reply = ask(knowing(entries), "fix the footer");

    assertThat(ranked(reply)).hasSizeGreaterThan(5);
    assertThat(reply.otherNoGo()).hasSize(10);
  }

  @Test
  void globalEntriesAreAlwaysServedButLeaveRoomForMatches() {
    List<Entry> entries =
        many(100, n -> decision("Rule " + n, "Law.").toBuilder().scope(Scope.GLOBAL).build());
    entries.add(KAFKA);

    ContextReply reply = ask(knowing(entries), "try Kafka");

    assertThat(strong(reply)).containsExactly("Kafka");
    assertThat(reply.entries())
        .hasSizeGreaterThan(5)
        .hasSizeLessThan(ask(knowing(entries), "fix the footer").entries().size());
  }

  @Test
  void withNoTaskTheReplyIsAnOverview() {
    Entry debt = Entry.builder("debt", EntryType.DEBT, "Two tax tables", Sample.NOW).build();

    assertThat(ask(knowing(decision("Outbox", "Simple."), debt, KAFKA), "").entries())
        .extracting(ServedEntry::section)
        .containsExactly(Section.NO_GO, Section.ACTIVE_DEBT, Section.DECISIONS);
  }

  @Test
  void anOversizedEntryIsShortenedAndKeepsTheAlternativeThatWasNamed() {
    String[] alternatives =
        Stream.concat(IntStream.range(0, 200).mapToObj(n -> "Option " + n), Stream.of("Kafka"))
            .toArray(String[]::new);
    Entry entry = decision("Outbox", "Because it is simple. ".repeat(2000), alternatives);

    ServedEntry served = ask(knowing(entry), "try Kafka").entries().get(0);

    assertThat(served.reason()).startsWith("Because it is simple.").endsWith(Text.CUT);
    assertThat(served.rejected()).extracting(Option::what).startsWith("Kafka").endsWith(Text.CUT);
  }

  @Test
  void candidatesNeedAMatchAndBackgroundLessonsASureOne() {
    List<Entry> candidates = List.of(rejection("Pulsar", "Too many brokers."));
    List<Entry> lessons = List.of(rejection("ZeroMQ", "No brokers at all."));
    Knowledge knowledge = knowing(List.of(), candidates, lessons, Aging.NONE, List.of());

    assertThat(ask(knowledge, "").entries()).isEmpty();
    assertThat(ask(knowledge, "restart the broker").entries())
        .extracting(ServedEntry::id, ServedEntry::section)
        .containsExactly(tuple("Pulsar", Section.CANDIDATES));
    assertThat(strong(ask(knowledge, "try zeromq"))).containsExactly("ZeroMQ");
  }

  @Test
  void aBudgetThatNoReplyFitsIsRefused() {
    assertThatThrownBy(() -> RECALL.context(knowing(KAFKA), new ContextRequest("", List.of(), 10)))
        .isInstanceOf(CairnException.class)
        .hasMessageContaining("Give at least");
  }

  @Test
  void strongMatchesLeaveOutGuessesAndWhatWasAlreadySaid() {
    Knowledge knowledge =
        knowing(KAFKA, rejection("Pulsar", "No."), decision("Outbox", "Kafka is too much."));

    ContextReply reply =
        RECALL.strongMatches(knowledge, ContextRequest.of("Kafka or Pulsar?"), Set.of("Pulsar"));

    assertThat(reply.entries()).extracting(ServedEntry::id).containsExactly("Kafka");
  }

  @Test
  void aPlanGivesConstraintsADirectionAndTheStagesGuidance() {
    Knowledge knowledge =
        knowing(KAFKA, decision("Outbox", "Events stay in order."), rejection("Sass", "No."));

    PlanReply plan = RECALL.plan(knowledge, "publish events with Kafka");

    assertThat(plan.constraints()).extracting(ServedEntry::id).containsExactly("Kafka", "Outbox");
    assertThat(json(plan))
        .contains(
            "Nobody can run it.", "Keep to: Outbox", "Rejected before: Kafka", "Stage growth");
    assertThat(plan.omitted()).isEqualTo(1);
  }

  private static List<Entry> noGos(int count) {
    return many(
        count,
        n ->
            rejection("lib" + n, "Slow.").toBuilder().createdAt(Sample.NOW.plusSeconds(n)).build());
  }
}
