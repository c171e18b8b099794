package dev.cairn.domain.recall.internal.words;

/**
 * Something to search by: one word, or neighbours joined, so that {@code elastic search} meets
 * {@code Elasticsearch}.
 *
 * @param key the stem of the joined words
 * @param from the index of its first word
 * @param to the index after its last word
 */
public record Term(String key, Shape shape, int from, int to) {
  /** How a term stands in its text. */
  public enum Shape {
    /** A whole word or identifier. */
    WORD,
    /** A piece of an identifier, or a number. */
    PART,
    /** Words with spaces between them. */
    PHRASE,
    /** One ideograph. */
    CHARACTER,
    /** Two ideographs, which may or may not be a word. */
    PAIR
  }

  /** Whether it is one word, not neighbours joined. */
  public boolean isSingle() {
    return to == from + 1;
  }
}
