package dev.cairn.domain.evidence.internal;

import dev.cairn.domain.wording.internal.Stance;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The packages, symbols and options of which a passage speaks where it refuses something. */
final class RuledOutNames {
  private static final int MOST = 8;
  private static final Pattern SENTENCE_END = Pattern.compile("(?<=[.!?;]) (?=[^a-z])|。");

  /** What is set as code, or is spelled as no word of a sentence is. */
  private static final Pattern NAME =
      Pattern.compile(
          "(?<=`)[^` ][^`]{1,39}(?=`(?!\\w))|(?<![\\w/])--\\w[\\w-]++|(?<![\\w/.:-])(?=[\\w.]*?(?:[a-z][A-Z]|[a-zA-Z]_\\w|\\w\\w\\.[a-zA-Z]\\w|[A-Za-z]{2}\\d))\\w++(?:\\.\\w++)*+");

  private RuledOutNames() {}

  static List<String> in(String text) {
    return SENTENCE_END
        .splitAsStream(text)
        .filter(RuledOutNames::refuses)
        .flatMap(sentence -> NAME.matcher(sentence).results().map(MatchResult::group))
        .distinct()
        .limit(MOST)
        .toList();
  }

  private static boolean refuses(String sentence) {
    Set<Stance> said = Stance.in(sentence);
    return said.contains(Stance.CHOICE) || said.contains(Stance.REFUSAL);
  }
}
