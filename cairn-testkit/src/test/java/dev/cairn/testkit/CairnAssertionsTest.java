package dev.cairn.testkit;

import static dev.cairn.testkit.CairnAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.domain.recall.ContextReply;
import dev.cairn.domain.recall.ContextRequest;
import dev.cairn.domain.recall.Section;
import dev.cairn.domain.signal.Report;
import dev.cairn.domain.signal.SignalType;
import dev.cairn.ports.ProjectMemory;
import dev.cairn.ports.result.SignalResult;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class CairnAssertionsTest {
  private final ProjectMemory memory =
      InMemoryCairn.of(
          Entries.rejection("Kafka", "Too heavy").build(),
          Entries.debt("One table", "Little data").build(),
          Entries.gotcha("Tests hang", "A port is taken", "Use port 0").build());

  @Test
  void eachAssertionOnAReplyFailsWithTheReplyWhenItShould() {
    ContextReply reply = memory.context(ContextRequest.of("Use Kafka"));
    List<Consumer<ContextAssert>> untrue =
        List.of(
            it -> it.serves("Redis"),
            it -> it.servesIn(Section.DECISIONS, "Kafka"),
            it -> it.doesNotServe("Kafka"),
            it -> it.ranksFirst("Tests hang"),
            it -> it.explains("Kafka", "Too light"),
            ContextAssert::hasNoStrongMatch);

    untrue.forEach(
        claim ->
            assertThatThrownBy(() -> claim.accept(assertThat(reply)))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("Too heavy"));
  }

  @Test
  void anAssertionOnARouteSaysWhereTheReportWent() {
    SignalResult result = memory.signal(Report.of(SignalType.USER_REJECTION, "Redis").build());

    assertThatThrownBy(() -> assertThat(result).wasWritten())
        .hasMessageContaining("went to signals");
  }
}
