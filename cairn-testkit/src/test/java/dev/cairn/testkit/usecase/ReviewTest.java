package dev.cairn.testkit.usecase;

import static dev.cairn.testkit.CairnAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryEdit;
import dev.cairn.domain.memory.Origin;
import dev.cairn.domain.memory.Status;
import dev.cairn.domain.recall.ContextRequest;
import dev.cairn.domain.recall.Hit;
import dev.cairn.domain.recall.ServedEntry;
import dev.cairn.domain.signal.Report;
import dev.cairn.domain.signal.SignalType;
import dev.cairn.domain.stage.Phase;
import dev.cairn.domain.stage.Stage;
import dev.cairn.ports.ProjectMemory;
import dev.cairn.testkit.Entries;
import dev.cairn.testkit.InMemoryCairn;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ReviewTest {
  private static final Entry NO_GRAPHQL =
      Entries.rejection("GraphQL", "Clients cache by URL").build();
  private static final Entry GRAPHQL = Entries.decision("GraphQL", "Mobile needs it").build();

  @Test
  void acceptingAContradictionSupersedesTheOldEntryAndSaysSoFirst() {
    ProjectMemory memory = InMemoryCairn.of(NO_GRAPHQL);
    String id =
        memory
            .record(Report.of(SignalType.DECISION, "Use GraphQL").reason("Mobile needs it").build())
            .id();
    assertThat(memory.reviewQueue().staged().get(0).supersedes())
        .extracting(Entry::id)
        .containsExactly(NO_GRAPHQL.id());

    String accepted = memory.accept(List.of(id)).rulings().get(0).entryId();

    assertThat(memory.entry(accepted).entry().origin()).isEqualTo(Origin.CONFIRMED);
    assertThat(memory.entry(NO_GRAPHQL.id()).entry().status()).isEqualTo(Status.SUPERSEDED);
    assertThat(memory.context(ContextRequest.of("GraphQL")))
        .ranksFirst("Use GraphQL")
        .doesNotServe("GraphQL");
  }

  @Test
  void theRulesThatAcceptingArmsAreShownBeforeAndAfter() {
    ProjectMemory memory = InMemoryCairn.of();
    String id =
        memory
            .signal(constraint("No console logging").forbid(List.of("text:console.log")).build())
            .id();

    assertThat(memory.reviewQueue().staged().get(0).rules()).containsExactly("text:console.log");
    assertThat(memory.accept(List.of(id)).rulings().get(0).rules())
        .containsExactly("text:console.log");
  }

  @Test
  void anEditOfAStagedItemIsWhatGetsAccepted() {
    ProjectMemory memory = InMemoryCairn.of();
    String id = memory.signal(constraint("No releases on Fridays").build()).id();

    memory.edit(id, reason("Nobody is on call at weekends"));
    memory.accept(List.of(id));

    assertThat(memory.context(ContextRequest.of("anything")))
        .explains("No releases on Fridays", "on call");
  }

  @Test
  void oneUnknownIdRefusesTheWholeList() {
    ProjectMemory memory = InMemoryCairn.of();
    String id = memory.signal(constraint("No releases on Fridays").build()).id();

    assertThatThrownBy(() -> memory.accept(List.of(id, "staged_typo")))
        .hasMessageContaining("staged_typo");

    assertThat(memory.reviewQueue().staged()).hasSize(1);
  }

  @Test
  void aConflictIsSettledByKeepingOrArchivingOneSide() {
    ProjectMemory kept = InMemoryCairn.of(NO_GRAPHQL, GRAPHQL);
    ProjectMemory archived = InMemoryCairn.of(NO_GRAPHQL, GRAPHQL);
    assertThat(kept.status().conflicts()).hasSize(2);

    kept.accept(List.of(GRAPHQL.id()));
    archived.reject(List.of(GRAPHQL.id()));

    assertThat(kept.entry(NO_GRAPHQL.id()).entry().status()).isEqualTo(Status.SUPERSEDED);
    assertThat(archived.entry(GRAPHQL.id()).entry().status()).isEqualTo(Status.ARCHIVED);
    assertThat(kept.status().conflicts()).isEmpty();
    assertThat(archived.status().conflicts()).isEmpty();
  }

  @Test
  void aStageSignalChangesTheStageOnlyOnceItIsAccepted() {
    ProjectMemory memory = InMemoryCairn.of();
    memory.confirmStage(Optional.of(Phase.GROWTH));
    String id =
        memory.signal(Report.of(SignalType.STAGE_SIGNAL, "From growth to maturity").build()).id();
    assertThat(memory.stage().stage().phase()).isEqualTo(Phase.GROWTH);
    assertThat(memory.reviewQueue().staged().get(0).phase()).contains(Phase.MATURITY);

    memory.accept(List.of(id));

    assertThat(memory.stage().stage())
        .extracting(Stage::phase, Stage::isConfirmed)
        .containsExactly(Phase.MATURITY, true);
    assertThat(memory.entries().entries()).isEmpty();
  }

  @Test
  void anArchivedEntryIsFoundButNotServedUntilItIsRestored() {
    ProjectMemory memory = InMemoryCairn.of(NO_GRAPHQL);

    memory.archive(NO_GRAPHQL.id());
    assertThat(memory.context(ContextRequest.of("Use GraphQL"))).doesNotServe("GraphQL");
    assertThat(memory.find("graphql").hits())
        .extracting(Hit::status)
        .containsExactly(Optional.of(Status.ARCHIVED));

    memory.restore(NO_GRAPHQL.id());
    assertThat(memory.context(ContextRequest.of("Use GraphQL"))).ranksFirst("GraphQL");
  }

  @Test
  void copiesFromTwoBranchesAreServedOnceAndJoinedByDoctor() {
    Entry copy = Entries.rejection("graphql", "Too many resolvers").id("mem_copy").build();
    ProjectMemory memory = InMemoryCairn.of(NO_GRAPHQL, copy);
    assertThat(memory.context(ContextRequest.of("Use GraphQL")).entries())
        .singleElement()
        .extracting(ServedEntry::reason)
        .asString()
        .contains("cache by URL", "resolvers");

    memory.doctor(true);

    assertThat(memory.entries().entries())
        .filteredOn(Entry::isActive)
        .singleElement()
        .extracting(Entry::reason)
        .asString()
        .contains("cache by URL", "resolvers");
  }

  private static Report.Builder constraint(String subject) {
    return Report.of(SignalType.USER_CONSTRAINT, subject);
  }

  private static EntryEdit reason(String reason) {
    return new EntryEdit(
        Optional.empty(),
        Optional.of(reason),
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        Optional.empty());
  }
}
