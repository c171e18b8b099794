package dev.cairn.application;

import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.recall.internal.words.Stemmer;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.TokenCounter;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.function.LongSupplier;

/**
 * What the use cases of every project share.
 *
 * @param entropy random bits for ids
 */
public record Toolkit(
    Clock clock, Language language, TokenCounter tokens, Stemmer stemmer, LongSupplier entropy) {

  Instant now() {
    return clock.instant().truncatedTo(ChronoUnit.MILLIS);
  }

  String newId(String prefix, String subject) {
    return Ids.unique(prefix, now(), subject, entropy.getAsLong());
  }
}
