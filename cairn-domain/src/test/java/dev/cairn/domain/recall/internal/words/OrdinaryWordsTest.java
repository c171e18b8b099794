package dev.cairn.domain.recall.internal.words;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OrdinaryWordsTest {
  @Test
  void everyListedWordIsFound() {
    List<String> words = List.of(WordList.WORDS.strip().split("\\s+", -1));

    assertThat(words).isSorted().allMatch(WordList::contains);
  }

  @ParameterizedTest
  @ValueSource(strings = {"moment", "caching", "retries", "logged", "unpublished", "ids"})
  void formsOfCommonWordsAreOrdinary(String word) {
    assertThat(OrdinaryWords.contains(word)).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "aaa", "docker", "redis", "rails", "preact", "lodash", "zzz"})
  void namesOfProductsAreNot(String word) {
    assertThat(OrdinaryWords.contains(word)).isFalse();
  }
}
