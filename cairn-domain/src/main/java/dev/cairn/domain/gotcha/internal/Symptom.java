package dev.cairn.domain.gotcha.internal;

import dev.cairn.domain.recall.internal.words.OrdinaryWords;
import dev.cairn.domain.recall.internal.words.Word;
import dev.cairn.domain.shell.internal.NamedCommands;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.PlainWords;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * A gotcha's symptom, taken apart: "the build fails with <i>heap out of memory</i> when maps are
 * on".
 *
 * @param message the words that an error would have
 * @param setting the other words, which say where it happens
 * @param names the words that an error must have, because they are quoted or no ordinary words
 */
record Symptom(List<String> message, List<String> setting, Set<String> names) {
  private static final int WORDS_OF_A_MESSAGE = 3;
  private static final int LONGEST_WORD = 14;

  /** What leads up to the message. */
  private static final List<String> REPORTS =
      List.of(
          "fails with ",
          "fail with ",
          "failed with ",
          "failing with ",
          "dies with ",
          "crashes with ",
          "exits with ",
          "panics with ",
          "errors with ",
          "aborts with ",
          "fails: ",
          "crashes: ",
          " throws ",
          " raises ",
          " says ",
          " reports ",
          " prints ",
          " gives ",
          "报错",
          "提示",
          "抛出",
          "出现",
          "报");

  /** What ends it. */
  private static final List<String> CONDITIONS =
      List.of(
          " when ",
          " if ",
          " after ",
          " unless ",
          " because ",
          " during ",
          " although ",
          " behind ",
          " under ",
          " in the ",
          " on the ",
          " even ",
          " on macos",
          " on windows",
          " on linux",
          " in ci",
          " on ci");

  /** Words that only tell of a failure. */
  private static final Set<String> NARRATION =
      PlainWords.set(
          "always error errors fail failed failing fails failure intermittently locally randomly"
              + " sometimes test tests");

  /** Words that the errors of countless causes are made of. */
  private static final Set<String> GENERIC =
      PlainWords.set(
          "build cannot code command connection denied directory exit exited fatal file find found"
              + " invalid missing module panic permission refused run status syntax timed timeout"
              + " undefined unexpected unknown warning");

  static Symptom of(String text) {
    String[] parts = quotesAlike(text).split("\"", -1);
    List<String> message = List.of();
    Set<String> names = new HashSet<>();
    for (int i = 1; i < parts.length - 1; i += 2) {
      List<String> quoted = telling(parts[i]);
      if (!isCommand(parts[i])) {
        names.addAll(quoted);
        message =
            PlainWords.of(parts[i]).size() >= WORDS_OF_A_MESSAGE && quoted.size() > message.size()
                ? quoted
                : message;
      }
    }
    if (message.isEmpty()) {
      message = telling(reportedIn(text.toLowerCase(Locale.ROOT)));
    } else {
      names.clear();
    }
    names.addAll(Lists.filter(message, Symptom::isName));
    names.retainAll(message);
    List<String> setting = telling(text);
    setting.removeAll(message);
    return new Symptom(message, setting, names);
  }

  /** Whether nearly all of the message stands together in the error, and it is no common one. */
  boolean isShownBy(ErrorOutput error, List<String> commandWords) {
    List<String> printed =
        Lists.filter(message, word -> error.has(word) || !commandWords.contains(word));
    List<String> particular =
        Lists.filter(printed, word -> isParticular(word) && !commandWords.contains(word));
    boolean inSetting =
        Lists.any(
            setting,
            word ->
                !OrdinaryWords.contains(word) && (error.has(word) || commandWords.contains(word)));
    boolean telling =
        Lists.any(particular, names::contains)
            || particular.size() > 1
            || (printed.size() > 1 && (inSetting || Lists.any(printed, Symptom::isParticular)));
    if (!telling) {
      return false;
    }
    String anchor = Lists.find(printed, error::has).orElse("");
    return Lists.any(error.passagesAround(anchor), passage -> isIn(passage, printed));
  }

  private boolean isIn(List<String> passage, List<String> printed) {
    List<String> missing = Lists.filter(printed, word -> !passage.contains(word));
    boolean hasName = Lists.any(printed, names::contains);
    // A message ends with what it is about: "no module named app".
    return !Lists.any(missing, names::contains)
        && !missing.contains(printed.get(printed.size() - 1))
        && missing.size() * (hasName ? 3 : 5) <= printed.size()
        && (hasName || standTogether(passage, printed));
  }

  /** Ordinary words count only in their order, and side by side. */
  private static boolean standTogether(List<String> passage, List<String> printed) {
    List<String> said = Lists.filter(passage, Symptom::tells);
    int run = Math.min(WORDS_OF_A_MESSAGE, printed.size());
    for (int at = 0; at + run <= printed.size(); at++) {
      if (Collections.indexOfSubList(said, printed.subList(at, at + run)) >= 0) {
        return true;
      }
    }
    return false;
  }

  /** A class such as NullPointerException ends like an ordinary word, but is far longer. */
  private static boolean isName(String word) {
    return word.length() > LONGEST_WORD
        || (!OrdinaryWords.contains(word) && !Character.isDigit(word.charAt(0)));
  }

  private static boolean isParticular(String word) {
    return !GENERIC.contains(word) && (word.length() > 2 || !Character.isDigit(word.charAt(0)));
  }

  private static String reportedIn(String text) {
    int start = 0;
    for (String report : REPORTS) {
      int at = text.indexOf(report);
      start = start == 0 && at >= 0 ? at + report.length() : start;
    }
    int end = text.length();
    for (String condition : CONDITIONS) {
      int at = text.indexOf(condition, start);
      end = at < 0 ? end : Math.min(end, at);
    }
    return text.substring(start, end);
  }

  /** Beside Latin words, Chinese ones are the writer's and not the tool's. */
  private static List<String> telling(String text) {
    List<String> words = Lists.filter(PlainWords.of(text), Symptom::tells);
    List<String> latin = Lists.filter(words, word -> !Character.isIdeographic(word.charAt(0)));
    return latin.isEmpty() ? words : latin;
  }

  private static boolean tells(String word) {
    return !Word.isFiller(word) && !NARRATION.contains(word);
  }

  private static boolean isCommand(String quoted) {
    return Lists.any(NamedCommands.in(quoted), it -> quoted.startsWith(it.words().get(0)));
  }

  /** An apostrophe inside a word is no quote. */
  private static String quotesAlike(String text) {
    char[] marks = text.toCharArray();
    for (int i = 0; i < marks.length; i++) {
      boolean inWord =
          i > 0
              && i + 1 < marks.length
              && Character.isLetter(marks[i - 1])
              && Character.isLetter(marks[i + 1]);
      if ("`“”「」".indexOf(marks[i]) >= 0 || (marks[i] == '\'' && !inWord && !text.contains("\""))) {
        marks[i] = '"';
      }
    }
    return new String(marks);
  }
}
