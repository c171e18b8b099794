package dev.cairn.domain.proposal.internal;

import dev.cairn.domain.recall.internal.words.OrdinaryWords;
import dev.cairn.domain.recall.internal.words.Word;
import dev.cairn.domain.shell.internal.Installer;
import dev.cairn.domain.shell.internal.ShellLine;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.PlainWords;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/**
 * A place where a text names a thing, in English or Chinese. In doubt it is no proposal.
 *
 * @param before its sentence up to the name
 * @param after the rest of that sentence
 */
record Occurrence(String before, String name, String after) {
  private static final int MOST = 20;
  private static final int LONGEST_SENTENCE = 400;

  /** How many words may stand between a verb and the name: "add a small Redis cache". */
  private static final int MOST_BETWEEN = 2;

  static List<Occurrence> of(String name, String text) {
    List<Occurrence> found = new ArrayList<>();
    for (int at = 0; name.length() > 1 && at < text.length() && found.size() < MOST; at++) {
      int end = at + name.length();
      if (text.regionMatches(true, at, name, 0, name.length()) && standsAlone(text, at, end)) {
        found.add(
            new Occurrence(
                text.substring(startOfSentence(text, at), at),
                text.substring(at, end),
                text.substring(end, endOfSentence(text, end))));
      }
    }
    return found;
  }

  /** Whether the writer knows that the thing was turned down. */
  boolean recallsHistory() {
    String sentence = before + " " + after;
    return !Collections.disjoint(PlainWords.of(sentence), Stances.HISTORY)
        || Lists.any(Stances.CHINESE_HISTORY, sentence::contains);
  }

  /** Whether the sentence speaks of one of the words, if there are any. */
  boolean serves(List<String> purpose) {
    String sentence = (before + " " + after).toLowerCase(Locale.ROOT);
    List<String> telling = Lists.filter(purpose, word -> !Word.isFiller(word));
    return telling.isEmpty() || Lists.any(telling, word -> sentence.contains(stemOf(word)));
  }

  boolean isProposed(boolean inPlan) {
    if (isInstalled()) {
      return true;
    }
    String clause = before.substring(lastOf(before, "，；,;") + 1);
    List<String> leading = wordsOf(clause);
    leading =
        leading.subList(
            Math.max(leading.lastIndexOf("so"), leading.lastIndexOf("but")) + 1, leading.size());
    if (!Collections.disjoint(leading, Stances.NEGATIONS)
        || isTakenBack(leading)
        || !isMeantAsName()) {
      return false;
    }
    if (Lists.any(leading, word -> Character.isIdeographic(word.charAt(0)))) {
      return isProposedInChinese(clause);
    }
    return isTakenOn(leading, inPlan) || isPraised(leading);
  }

  /** "I could have used it", "we could use it, but…" */
  private boolean isTakenBack(List<String> leading) {
    return !Collections.disjoint(wordsOf(after), Stances.OBJECTIONS)
        || (leading.contains("have") && (leading.contains("could") || leading.contains("would")));
  }

  /** Whether its line is a command that installs it. */
  private boolean isInstalled() {
    String line = (before.startsWith("$ ") ? before.substring(2) : before) + name;
    return Lists.any(ShellLine.commandsOf(line), it -> !Installer.packagesOf(it).isEmpty());
  }

  /**
   * The word that the name only qualifies, as in "add Gemini tests"; empty if it ends its phrase.
   */
  private String qualified() {
    String rest = after.replace("`", "").replace("*", "");
    String next = Lists.find(PlainWords.of(rest), word -> true).orElse("");
    boolean follows =
        !next.isEmpty() && rest.regionMatches(true, 0, " " + next, 0, next.length() + 1);
    if (!follows || Character.isDigit(next.charAt(0)) || Word.isFiller(next)) {
      return "";
    }
    return next.endsWith("s") ? next.substring(0, next.length() - 1) : next;
  }

  /** Reports of work name many things in passing, so there only a part of the thing counts. */
  private boolean isWhatIsMeant(String verb) {
    String noun = qualified();
    return noun.isEmpty()
        || Stances.KINDS.contains(noun)
        || Stances.PARTS.contains(noun)
        || (!verb.endsWith("ed")
            && !Stances.MEANS.contains(verb)
            && !Stances.TOPICS.contains(noun));
  }

  /** The words that lead up to the name, with no code, quotation or aside among them. */
  private List<String> plainWordsBefore() {
    String lead =
        before.endsWith("`") || before.endsWith("[")
            ? before.substring(0, before.length() - 1)
            : before;
    return PlainWords.of(lead.substring(lastOf(lead, "`\"(),") + 1));
  }

  private boolean isTakenOn(List<String> leading, boolean inPlan) {
    List<String> near = plainWordsBefore();
    boolean ahead = inPlan || looksAhead(leading);
    int last = near.size() - 1;
    for (int at = last; at >= Math.max(0, last - MOST_BETWEEN); at--) {
      String word = near.get(at);
      String previous = at > 0 ? near.get(at - 1) : "";
      if (Stances.TAKING.contains(word)) {
        boolean shunned =
            word.endsWith("ing") && (Stances.SHUNNING.contains(previous) || (at == 0 && !inPlan));
        return ahead && !shunned && isWhatIsMeant(word);
      } else if (Stances.MEANS.contains(word)) {
        // "Fix the bug in Redis" is about it, and "store them in Redis" takes it on.
        boolean builds =
            !Collections.disjoint(leading, Stances.BUILDING) || (inPlan && word.equals("via"));
        return ahead && builds && isWhatIsMeant(word);
      } else if (Stances.PARTING.contains(word)
          || (Word.isFiller(word) && !Stances.ARTICLES.contains(word))) {
        return false;
      }
    }
    return false;
  }

  private static List<String> wordsOf(String text) {
    return PlainWords.of(text.replace("n't", " not").replace("n’t", " not"));
  }

  /** "Kafka would be a good fit" */
  private boolean isPraised(List<String> leading) {
    List<String> following = Lists.first(wordsOf(after), 7);
    return leading.size() <= MOST_BETWEEN + 1
        && !following.isEmpty()
        && List.of("is", "would", "seems", "looks").contains(following.get(0))
        && !Collections.disjoint(following, Stances.PRAISE)
        && Collections.disjoint(following, Stances.NEGATIONS);
  }

  /** Whether the clause is about what the writer did or will do, or tells somebody to do it. */
  private static boolean looksAhead(List<String> leading) {
    String first = Lists.find(leading, word -> !Character.isDigit(word.charAt(0))).orElse("");
    return Stances.TAKING.contains(first)
        || Stances.BUILDING.contains(first)
        || !Collections.disjoint(leading, Stances.INTENT)
        || Collections.indexOfSubList(leading, List.of("is", "to")) >= 0;
  }

  private static boolean isProposedInChinese(String clause) {
    String near = clause.substring(Math.max(0, clause.length() - 8));
    return Lists.any(Stances.CHINESE_TAKING, near::contains)
        && !Lists.any(Stances.CHINESE_NEGATIONS, clause::contains);
  }

  /** An ordinary word needs a mark: "use `request`", not "add request logging". */
  private boolean isMeantAsName() {
    if (!OrdinaryWords.contains(name.toLowerCase(Locale.ROOT))) {
      return true;
    }
    List<String> next = Lists.first(PlainWords.of(after), 1);
    List<String> previous = PlainWords.of(before);
    return !Collections.disjoint(next, Stances.KINDS)
        || Lists.any(Stances.CHINESE_ADOPTING, before.strip()::endsWith)
        || (!previous.isEmpty()
            && !Stances.ARTICLES.contains(previous.get(previous.size() - 1))
            && (before.endsWith("`")
                || Character.isUpperCase(name.charAt(0))
                || after.length() <= 1)
            && (next.isEmpty()
                || Word.isFiller(next.get(0))
                || !after.replace("`", "").startsWith(" ")));
  }

  private static String stemOf(String word) {
    int length = Character.isIdeographic(word.charAt(0)) ? 2 : 4;
    return word.substring(0, Math.min(length, word.length()));
  }

  /** Not a part of another name, a path or a call; "Moment.js" is still moment. */
  private static boolean standsAlone(String text, int start, int end) {
    int next = text.regionMatches(true, end, ".js", 0, 3) ? end + 3 : end;
    boolean joined = "-_./:".indexOf(charAt(text, next)) >= 0 && isLatin(charAt(text, next + 1));
    return !isLatin(charAt(text, start - 1))
        && "-_./@".indexOf(charAt(text, start - 1)) < 0
        && !isLatin(charAt(text, next))
        && !joined
        && charAt(text, next) != '(';
  }

  private static int startOfSentence(String text, int at) {
    int start = at;
    while (start > Math.max(0, at - LONGEST_SENTENCE) && !endsSentence(text, start - 1)) {
      start--;
    }
    return start;
  }

  private static int endOfSentence(String text, int at) {
    int end = at;
    while (end < Math.min(text.length(), at + LONGEST_SENTENCE) && !endsSentence(text, end)) {
      end++;
    }
    return end;
  }

  private static boolean endsSentence(String text, int at) {
    char c = text.charAt(at);
    return "\n。！？".indexOf(c) >= 0 || (".!?".indexOf(c) >= 0 && charAt(text, at + 1) == ' ');
  }

  private static int lastOf(String text, String marks) {
    int at = text.length() - 1;
    while (at >= 0 && marks.indexOf(text.charAt(at)) < 0) {
      at--;
    }
    return at;
  }

  private static boolean isLatin(char c) {
    return c < 0x80 && Character.isLetterOrDigit(c);
  }

  private static char charAt(String text, int at) {
    return at >= 0 && at < text.length() ? text.charAt(at) : ' ';
  }
}
