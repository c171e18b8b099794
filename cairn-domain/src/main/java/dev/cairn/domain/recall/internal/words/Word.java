package dev.cairn.domain.recall.internal.words;

/**
 * The smallest unit of text: a word, one part of an identifier, or one character of a script that
 * is written without spaces.
 *
 * @param text in lower case, and without the plural s of an acronym
 * @param start where it begins in the normalised text
 * @param joint what lies between it and the word before
 */
public record Word(String text, Kind kind, Joint joint, int start, int end) {
  /** What a word is made of. */
  public enum Kind {
    LETTERS,
    DIGITS,
    IDEOGRAPH
  }

  /** How closely two words stand together, the closest first. */
  public enum Joint {
    /** Nothing between them, as in {@code WebView} or {@code sqlite3}. */
    GLUED,
    /** One hyphen, underscore or dot. */
    LINKED,
    /** Spaces, or a change of script. */
    SPACED,
    /** Any other punctuation, or the start of the text. */
    APART
  }

  public boolean isIdeograph() {
    return kind == Kind.IDEOGRAPH;
  }

  public boolean isNumber() {
    return kind == Kind.DIGITS;
  }

  /** Whether it only holds a sentence together, as "the" and "的" do. */
  public boolean isFiller() {
    return FunctionWords.contains(text);
  }
}
