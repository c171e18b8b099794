package dev.cairn.domain.recall.internal.words;

import dev.cairn.domain.text.internal.PlainWords;
import java.util.Set;

/**
 * The smallest unit of text: a word, one part of an identifier, or one character of a script that
 * is written without spaces.
 *
 * @param text in lower case, and without the plural s of an acronym
 * @param start where it begins in the normalised text
 * @param joint what lies between it and the word before
 */
public record Word(String text, Kind kind, Joint joint, int start, int end) {
  /** The function words of English, Chinese and Japanese, which say nothing of a subject. */
  private static final Set<String> FILLERS =
      PlainWords.set(
          """
          a about after again all also am an and any are as at be because been before being both \
          but by can could d did do does doing don each for from had has have he her here him his \
          how i if in instead into is isn it its just let ll m may me more most must my no nor not \
          now of off on once only or other our out over please s shall she should so some such t \
          than that the their them then there these they this those to too up us ve very via was \
          we were what when where whether which while who why will with without would you your \
          的 了 是 在 和 与 或 也 都 就 把 被 给 这 那 吗 吧 呢 啊 我 你 他 它 们 个 么 而 请 很 还 \
          の は が を に で と も へ て た だ な か す る し ま""");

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
    return isFiller(text);
  }

  public static boolean isFiller(String lowerCase) {
    return FILLERS.contains(lowerCase);
  }
}
