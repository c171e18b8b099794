package dev.cairn.runtime;

import dev.cairn.domain.text.Language;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The languages that Cairn speaks. */
final class Languages {
  private static final List<String> VARIABLES =
      List.of("CAIRN_LANG", "LC_ALL", "LC_MESSAGES", "LANG");

  private Languages() {}

  static Language chosenBy(Map<String, String> environment) {
    for (String variable : VARIABLES) {
      String value = environment.getOrDefault(variable, "").strip();
      if (!value.isEmpty()) {
        return named(value);
      }
    }
    return named(Locale.getDefault().getLanguage());
  }

  private static Language named(String tag) {
    return tag.regionMatches(true, 0, "zh", 0, 2)
        ? Catalogue.load("messages.zh.txt")
        : Language.ENGLISH;
  }
}
