package dev.cairn.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.recall.ContextRequest;
import dev.cairn.domain.recall.Ranker;
import dev.cairn.domain.recall.Ranker.Match;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** What every {@link Ranker} must do. Implement it in a test class to prove a ranker. */
public interface RankerContract {
  Ranker ranker();

  @Test
  default void putsWhatTheTaskNamesFirstAndIsSureOfNothingElse() {
    Entry kafka = Entries.rejection("Kafka", "Nobody can run it").build();
    Entry lombok = Entries.rejection("Lombok", "It hides the code").build();

    List<Match> matches = rank(ranker(), "Add a Kafka consumer", lombok, kafka);

    assertThat(matches.stream().max(Comparator.comparing(Match::score)).map(Match::id))
        .contains(kafka.id());
    assertThat(matches).noneMatch(match -> match.sure() && !match.id().equals(kafka.id()));
    assertThat(rank(ranker(), "Fix a typo", lombok, kafka)).noneMatch(Match::sure);
  }

  @Test
  default void answersFromTheCorpusAtHandWhateverItsText() {
    Ranker ranker = ranker();
    RandomRecords random = new RandomRecords(5);
    for (int round = 0; round < 20; round++) {
      Entry entry = Entries.rejection("Kafka " + round, random.text()).build();
      assertThat(rank(ranker, "Kafka " + random.text(), entry))
          .extracting(Match::id)
          .isSubsetOf(entry.id());
    }
    assertThat(rank(ranker, "Kafka")).isEmpty();
  }

  private static List<Match> rank(Ranker ranker, String task, Entry... entries) {
    String revision = Arrays.toString(entries);
    Ranker.Corpus corpus =
        new Ranker.Corpus(revision, List.of(entries), List.of(), Set.of(), Set.of());
    return ranker.rank(corpus, ContextRequest.of(task), entries.length + 1);
  }
}
