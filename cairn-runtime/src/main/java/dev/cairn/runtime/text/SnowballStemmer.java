package dev.cairn.runtime.text;

import dev.cairn.domain.recall.internal.words.Stemmer;
import org.jspecify.annotations.Nullable;
import org.tartarus.snowball.ext.englishStemmer;

/** The Snowball stemmer for English. */
public final class SnowballStemmer implements Stemmer {
  private @Nullable englishStemmer snowball;

  @Override
  public synchronized String stem(String word) {
    if (snowball == null) {
      snowball = new englishStemmer();
    }
    snowball.setCurrent(word);
    snowball.stem();
    return snowball.getCurrent();
  }
}
