package dev.cairn.domain.memory;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class EntryEditTest {
  private static final Instant NOW = Instant.parse("2026-03-14T09:30:00Z");
  private static final Entry NO_KAFKA =
      Entry.builder("mem_1", EntryType.REJECTION, "Kafka", Instant.EPOCH)
          .rejected(List.of(new Option("Kafka", "Too heavy"), new Option("Pulsar", "Unknown here")))
          .source(
              new Source(
                  Source.Kind.CONVERSATION,
                  List.of(Ref.commit("cafe"), Ref.file("old.js")),
                  "",
                  Instant.EPOCH))
          .build();

  private Optional<String> subject = Optional.empty();
  private Optional<String> reason = Optional.empty();
  private Optional<List<String>> rejected = Optional.empty();
  private Optional<List<String>> files = Optional.empty();

  @Test
  void aRejectionIsRenamedAndExplainedWhereItRejectsItself() {
    subject = Optional.of("Apache Kafka");
    reason = Optional.of("Costly");

    Entry edited = edited();

    assertThat(edited.rejected())
        .containsExactly(
            new Option("Apache Kafka", "Costly"), new Option("Pulsar", "Unknown here"));
    assertThat(edited)
        .extracting(Entry::summary, Entry::updatedAt)
        .containsExactly("Apache Kafka", NOW);
  }

  @Test
  void whatStaysAmongTheAlternativesKeepsItsReason() {
    rejected = Optional.of(List.of("NATS", "Pulsar"));

    assertThat(edited().rejected())
        .extracting(Option::reason)
        .containsExactly("Too heavy", "", "Unknown here");
  }

  @Test
  void newFilesLeaveTheOtherEvidence() {
    files = Optional.of(List.of("new.js"));

    assertThat(edited().source().refs()).containsExactly(Ref.commit("cafe"), Ref.file("new.js"));
  }

  @Test
  void anEditThatSaysTheSameIsNoChange() {
    subject = Optional.of("Kafka");
    reason = Optional.of("Too heavy");

    assertThat(edited()).isSameAs(NO_KAFKA);
  }

  private Entry edited() {
    return new EntryEdit(
            subject,
            reason,
            Optional.empty(),
            Optional.empty(),
            rejected,
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            files)
        .applyTo(NO_KAFKA, NOW);
  }
}
