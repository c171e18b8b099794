package dev.cairn.domain.trail.internal.rule;

import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * Notices the plain ways of stating a rule that outlasts the task, in English and Chinese. It is a
 * backstop and leans to silence: the subtler ones are for the agent that learns from the prompts.
 * Every prompt passes through here, so it compares strings and compiles no pattern.
 */
public final class RuleCues {
  private static final int LONGEST_PROMPT = 4000;
  private static final int QUOTE_LENGTH = 280;

  private RuleCues() {}

  /** The words in which a prompt states a rule, on one line; empty if it states none. */
  public static String ruleIn(String typed) {
    List<Sentence> sentences =
        Sentence.allIn(typed.substring(0, Math.min(typed.length(), LONGEST_PROMPT)));
    int first = -1;
    int last = -1;
    for (int at = 0; at < sentences.size(); at++) {
      if (statesRule(sentences.get(at))) {
        first = first < 0 ? at : first;
        last = at;
      }
    }
    return first < 0 ? "" : withNeighbours(Lists.map(sentences, Sentence::text), first, last);
  }

  /** What a rule's own sentences name; or, as for "Never again", those beside them. */
  static List<String> namesIn(String quote) {
    List<Sentence> all = Sentence.allIn(quote);
    List<String> own = names(Lists.filter(all, RuleCues::statesRule));
    return own.isEmpty() ? names(all) : own;
  }

  private static List<String> names(List<Sentence> sentences) {
    List<String> names = new ArrayList<>();
    sentences.forEach(sentence -> names.addAll(RuleNames.in(sentence.text())));
    return names;
  }

  /** What a rule is about, and why it holds, often stand in the sentences beside it. */
  private static String withNeighbours(List<String> sentences, int first, int last) {
    int from = first;
    int to = last + 1;
    if (from > 0 && joined(sentences, from - 1, to).length() <= QUOTE_LENGTH) {
      from--;
    }
    if (to < sentences.size() && joined(sentences, from, to + 1).length() <= QUOTE_LENGTH) {
      to++;
    }
    return Text.excerpt(joined(sentences, from, to), QUOTE_LENGTH);
  }

  private static String joined(List<String> sentences, int from, int to) {
    return String.join(" ", sentences.subList(from, to));
  }

  private static boolean statesRule(Sentence sentence) {
    return has(sentence, EnglishCues.PLEAS, EnglishCues.PASSING, EnglishCues.STATEMENTS)
        || (sentence.hasIdeographs()
            && has(sentence, ChineseCues.PLEAS, ChineseCues.PASSING, ChineseCues.STATEMENTS));
  }

  private static boolean has(
      Sentence sentence, List<Cue> pleas, Phrases passing, List<Cue> statements) {
    return Lists.any(pleas, cue -> cue.isIn(sentence))
        || (!sentence.isQuestion()
            && !passing.areIn(sentence)
            && Lists.any(statements, cue -> cue.isIn(sentence)));
  }
}
