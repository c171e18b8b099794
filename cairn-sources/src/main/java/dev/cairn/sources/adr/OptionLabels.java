package dev.cairn.sources.adr;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the labels by which options go: "Option B", "2)", "the third option". */
final class OptionLabels {

  private static final List<String> ORDINALS =
      List.of("first", "second", "third", "fourth", "fifth");
  private static final Pattern ORDINAL =
      Pattern.compile(
          "(?i)\\b(?:the )?(" + String.join("|", ORDINALS) + ") (?:option|alternative)\\b");
  private static final String LABEL = "(?:\\d{1,2}|[IVX]{1,4}|[A-Z])(?!\\p{Alnum})";
  private static final Pattern LEADING =
      Pattern.compile(
          "(?:(?i:option|alternative|approach|方案|选项) ?[#(]?("
              + LABEL
              + ")\\)?|\\(?(\\d{1,2}|[A-Z])(?:[.)](?= |$)|$))(.*)");
  private static final Pattern NAMED =
      Pattern.compile(
          "(?i:options?|alternatives?|方案|选项):? ?[#(]?((?:"
              + LABEL
              + "(?:, | and | & | \\+ )?){1,9})");

  /** The label is empty if the text starts with none. */
  record Labelled(String label, String rest) {}

  private OptionLabels() {}

  static Labelled split(String text) {
    Matcher leading = LEADING.matcher(numbered(text));
    return leading.matches()
        ? new Labelled(
            Objects.requireNonNullElse(leading.group(1), leading.group(2)),
            Excerpts.trimmed(leading.group(3)))
        : new Labelled("", text);
  }

  /** The labels that a sentence names first. Later ones are those that it argues against. */
  static List<String> in(String sentence) {
    String text = numbered(sentence);
    Matcher named = NAMED.matcher(text);
    String leading = split(text).label();
    if (named.lookingAt() || (leading.isEmpty() && named.find(0))) {
      return List.of(named.group(1).split("\\W+"));
    }
    return leading.isEmpty() ? List.of() : List.of(leading);
  }

  private static String numbered(String text) {
    return ORDINAL
        .matcher(text)
        .replaceAll(
            word -> "Option " + (ORDINALS.indexOf(word.group(1).toLowerCase(Locale.ROOT)) + 1));
  }
}
