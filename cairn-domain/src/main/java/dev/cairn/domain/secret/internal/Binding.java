package dev.cairn.domain.secret.internal;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What stands between a label and its value. The more it could be prose, the less the value may
 * look like a word.
 */
enum Binding {
  /** {@code <password>V}, {@code name="password" value="V"}, {@code token: str = "V"}. */
  MARKUP(
      "(?: [\\w:]++=\"[^\"]{0,80}+\"){0,3}>(?=[^<\\n]{1,8192}+</)"
          + "|></?+\\w++>\\s*+<(?:string|value)>|</[\\w-]++>\\s*+<(?:string|[\\w-]*value)>"
          + "|>\\s*+<!\\[CDATA\\[|>\\s*+<value>|>\\s++(?=\\S{1,8192}+\\s++</)"
          + "|[\\s,]++\"?(?i:value)\"? ?[=:] ?| --(?:body|value)[ =]|: ?\\w{1,12}+ = (?=[\"'])"),
  /** {@code TOKEN=V}, {@code "token": "V"}. */
  ASSIGNMENT("=(?![=>\\s])|[ \\t]*+(?::=|=>|=|:|：)[ \\t]*+(?=\\\\?[\"'])"),
  /** {@code **Password:** V}, {@code token = V}, {@code setPassword("V")}. */
  FIELD(
      "(?: ?[(（][^()（）\\n]{1,30}+[)）][*_]{0,2})?[ \\t]*+(?::=|=>|=(?!=)|:(?!:)|：)(?:[*_]{2})?[ \\t]*+(?:\\*\\*)?(?=\\S)(?![|>]-?\\n)"
          + "|(?: ?=? ?\\(|, ?)(?:[\"'][\\w.@-]{1,64}+[\"'], ?)?(?=[\"'])| \\((?=\\w{12})"),
  /** {@code the password for staging is V}, {@code 密码改为 V}, and a value on the next line. */
  SENTENCE(
      "(?:(?:[:：]|(?=\\n\\n))[*_]{0,2} ?(?:[|>]-?)?\\s*+(?:```\\w*+\\s++)?"
          + "|(?: (?:for|of|on|in)(?: [\\w.@-]{1,30}+){1,3}?)?"
          + "(?::|(?: (?:is|was|now|still|set|reset|changed|to|[-–—→]|->)){1,3}:?) "
          + "| ?(?:是|为|[改设换][为成]|设置[为成])[:：]? ?)(?:\\*\\*)?"),
  /** {@code --token V}, {@code ENV API_KEY V}, {@code | Token | V |}, {@code 密码V}. */
  SPACE("[ \\t]*+(?:\\|[ \\t]*+|\\\\\\n\\s*+)?(?:\\*\\*)?");

  /** What may close the label itself: a quote, emphasis or a bracket. */
  private static final String CLOSERS = "[\\\\\"'`*\\]]{0,4}+";

  private final Pattern pattern;

  Binding(String regex) {
    pattern = Pattern.compile(CLOSERS + "(?:" + regex + ")");
  }

  /** Where the value starts, or -1 if the label that ends at {@code from} is not bound this way. */
  int valueAfter(String text, int from) {
    Matcher binding = pattern.matcher(text).region(from, text.length());
    return binding.lookingAt() ? binding.end() : -1;
  }
}
