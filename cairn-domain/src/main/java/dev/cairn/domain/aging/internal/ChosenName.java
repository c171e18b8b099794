package dev.cairn.domain.aging.internal;

import dev.cairn.domain.repository.internal.PackageNames;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * Picks the name of the thing chosen out of a decision's words: {@code moment} from "Use moment for
 * dates", but nothing from "Replace moment" or "Use request ids".
 */
final class ChosenName {

  private static final Set<String> BEFORE_NAME =
      Set.of(
          "we",
          "will",
          "use",
          "using",
          "adopt",
          "choose",
          "chose",
          "keep",
          "prefer",
          "switch",
          "migrate",
          "move",
          "stay",
          "stick",
          "standardize",
          "to",
          "with",
          "on",
          "the");
  private static final Set<String> AFTER_NAME =
      Set.of(
          "",
          "for",
          "as",
          "in",
          "to",
          "over",
          "instead",
          "because",
          "with",
          "everywhere",
          "library",
          "package");
  private static final List<String> CHINESE_VERBS =
      List.of("继续使用", "统一使用", "统一用", "使用", "采用", "选用", "改用", "选择", "引入", "用");

  private ChosenName() {}

  /** The name, folded as {@link PackageNames} folds it, or empty. */
  static String in(String choice) {
    int start = afterChineseVerb(choice);
    while (true) {
      int end = wordEnd(choice, start);
      String word = choice.substring(start, end).toLowerCase(Locale.ROOT);
      start = afterSpaces(choice, end);
      if (!BEFORE_NAME.contains(word)) {
        String next = choice.substring(start, wordEnd(choice, start));
        return AFTER_NAME.contains(next) ? PackageNames.fold(word) : "";
      }
    }
  }

  private static int afterChineseVerb(String choice) {
    if (!choice.isEmpty() && choice.charAt(0) >= 0x80) {
      for (String verb : CHINESE_VERBS) {
        if (choice.startsWith(verb)) {
          return afterSpaces(choice, verb.length());
        }
      }
    }
    return afterSpaces(choice, 0);
  }

  private static int afterSpaces(String text, int from) {
    int at = from;
    while (at < text.length() && (text.charAt(at) == ' ' || text.charAt(at) == '`')) {
      at++;
    }
    return at;
  }

  private static int wordEnd(String text, int from) {
    int at = from;
    while (at < text.length() && isInName(text.charAt(at))) {
      at++;
    }
    while (at > from && (text.charAt(at - 1) == '.' || text.charAt(at - 1) == ':')) {
      at--;
    }
    return at;
  }

  private static boolean isInName(char c) {
    return (c >= '-' && c <= ':') || (c >= '@' && c <= 'Z') || (c >= 'a' && c <= 'z') || c == '_';
  }
}
