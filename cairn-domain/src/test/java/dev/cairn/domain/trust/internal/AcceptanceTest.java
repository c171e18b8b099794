package dev.cairn.domain.trust.internal;

import static dev.cairn.domain.trust.internal.RoutedMemory.START;
import static dev.cairn.domain.trust.internal.RoutedMemory.decision;
import static dev.cairn.domain.trust.internal.RoutedMemory.draft;
import static dev.cairn.domain.trust.internal.RoutedMemory.rejection;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Origin;
import dev.cairn.domain.memory.Status;
import dev.cairn.domain.memory.internal.Lifecycle;
import dev.cairn.domain.trust.Conflict;
import java.util.List;
import org.junit.jupiter.api.Test;

class AcceptanceTest {
  private static final Entry NO_GRAPHQL = draft("mem_no", rejection("GraphQL").reason("Caching"));
  private static final Entry GRAPHQL = draft("mem_yes", decision("GraphQL").reason("Mobile"));
  private static final Entry REST = draft("mem_rest", decision("REST"));

  @Test
  void confirmsTheDraftAndSupersedesWhatItNamesOrContradicts() {
    Entry bystander = draft("mem_db", decision("Postgres"));

    Acceptance accepted =
        accept(Lifecycle.superseding(GRAPHQL, List.of(REST)), NO_GRAPHQL, REST, bystander);

    assertThat(accepted.entry().confirmedAt()).contains(START);
    assertThat(accepted.entry().relations().supersedes()).containsExactly("mem_rest", "mem_no");
    assertThat(accepted.superseded())
        .extracting(Entry::id, Entry::status)
        .containsExactly(tuple("mem_rest", Status.SUPERSEDED), tuple("mem_no", Status.SUPERSEDED));
  }

  @Test
  void joinsTheEntryThatSaysTheSameAndCanBeRepeated() {
    Entry addition = draft("mem_more", rejection("graphql").reason("Resolvers"));

    Entry joined = accept(addition, NO_GRAPHQL).entry();

    assertThat(joined)
        .extracting(Entry::id, Entry::reason, Entry::origin)
        .containsExactly("mem_no", "Caching; Resolvers", Origin.CONFIRMED);
    assertThat(accept(addition, joined)).isEqualTo(new Acceptance(joined, List.of()));
  }

  @Test
  void neverTakesTheIdOfAnotherSubject() {
    Entry namesake = REST.toBuilder().id(GRAPHQL.id()).build();

    assertThat(accept(GRAPHQL, namesake).entry().id()).isNotEqualTo(namesake.id());
  }

  @Test
  void settlesAConflictInFavourOfOneSide() {
    List<Conflict> conflicts = Conflict.among(List.of(GRAPHQL, NO_GRAPHQL, REST));

    Acceptance accepted = Acceptance.of(conflicts.get(0), START);

    assertThat(conflicts).extracting(Conflict::entry).containsExactly(GRAPHQL, NO_GRAPHQL);
    assertThat(accepted.entry().id()).isEqualTo("mem_yes");
    assertThat(accepted.superseded()).extracting(Entry::id).containsExactly("mem_no");
  }

  private static Acceptance accept(Entry draft, Entry... stored) {
    return Acceptance.of(draft, List.of(stored), List.of(stored), START);
  }
}
