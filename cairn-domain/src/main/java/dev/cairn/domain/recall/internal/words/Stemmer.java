package dev.cairn.domain.recall.internal.words;

/** Reduces the forms of a word to one. It must be thread-safe. */
@FunctionalInterface
public interface Stemmer {
  /** The stem of a word in lower case, such as {@code cach} for {@code caching}. */
  String stem(String word);
}
