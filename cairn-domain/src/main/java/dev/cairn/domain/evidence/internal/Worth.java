package dev.cairn.domain.evidence.internal;

import dev.cairn.domain.evidence.Passage;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.wording.internal.Retreats;
import dev.cairn.domain.wording.internal.Sentences;
import dev.cairn.domain.wording.internal.Stance;
import java.nio.charset.StandardCharsets;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** How likely a passage is to stop a wrong proposal, from 0 to about 12. */
final class Worth {
  /** A passage of less worth is not kept. */
  static final int FLOOR = 3;

  private static final int FEWEST_BYTES = 25;
  private static final Pattern LEGAL =
      Pattern.compile("(?i)copyright|licensed (?:under|to)|spdx-|without warrant");
  private static final Pattern REMOVALS = Pattern.compile("(?i)remov|deprecat|revert|移除|废弃");
  private static final Pattern BREAKS = Pattern.compile("(?i)breaking|major|破坏");
  private static final Pattern TRIFLES = Pattern.compile("(?i)\\b(?:doc|test|chore|style)");

  /** Where a project says how its code is to be, and not how to use it. */
  private static final Pattern ON_DESIGN =
      Pattern.compile(
          "(?i)contribut|design|architect|principle|philosoph|rationale|hacking|develop|maintain|style|faq|compatib|goals|internals|polic|why|migrat|upgrad");

  /** Manners and paperwork are full of refusals, of which none is about code. */
  private static final Pattern ON_CONDUCT =
      Pattern.compile(
          "(?i)security\\.|governance|charter|conduct|sponsor|\\breport|\\bissues\\b|triag|commit.convention|ecosystem|troubleshoot");

  private Worth() {}

  /** Adds what the wording says to the worth that the passage's reader gave it. */
  static int of(Passage passage) {
    return switch (passage.source()) {
      case PIN, LINT -> 5 + 4 * passage.worth();
      case REVERT, DEPENDENCY, COMMIT -> passage.worth() + grounds(Stance.in(passage.text()));
      case CHANGELOG -> ofChange(passage);
      case INSTRUCTIONS -> ofProse(passage, 2);
      case DOC -> ofDocument(passage);
      case COMMENT, PROMPT, FAILURE, HOST_MEMORY -> ofProse(passage, 0);
    };
  }

  /** A manual is full of limits and their reasons, so there only a refusal counts. */
  private static int ofDocument(Passage passage) {
    String place = passage.place().file() + " " + passage.about();
    int worth =
        ofProse(
            passage,
            ON_CONDUCT.matcher(place).find() ? -2 : ON_DESIGN.matcher(place).find() ? 2 : 0);
    return stand(Stance.in(passage.text())) >= FLOOR ? worth : worth - 2;
  }

  /**
   * A long passage has every kind of word somewhere, so a reason counts only beside its refusal.
   */
  private static int ofProse(Passage passage, int forPlace) {
    List<Set<Stance>> sentences = Lists.map(Sentences.of(passage.text()), Stance::in);
    int best = 0;
    for (int at = 0; at < sentences.size(); at++) {
      Set<Stance> near = EnumSet.noneOf(Stance.class);
      sentences
          .subList(Math.max(0, at - 1), Math.min(sentences.size(), at + 2))
          .forEach(near::addAll);
      int stand = stand(sentences.get(at));
      best = Math.max(best, stand == 0 ? 0 : stand + grounds(near));
    }
    return best == 0 || isIdle(passage.text()) ? 0 : best + forPlace;
  }

  private static int stand(Set<Stance> said) {
    if (said.contains(Stance.CHOICE)) {
      return 6;
    }
    return said.contains(Stance.REFUSAL) ? 3 : said.contains(Stance.LIMIT) ? 1 : 0;
  }

  private static int grounds(Set<Stance> said) {
    return (said.contains(Stance.REASON) ? 2 : 0) + (said.contains(Stance.HARM) ? 1 : 0);
  }

  private static int ofChange(Passage line) {
    String heading = line.about().substring(line.about().lastIndexOf('>') + 1);
    boolean listed = REMOVALS.matcher(heading).find();
    if (!listed && (!isRetreat(line.text()) || TRIFLES.matcher(heading).find())) {
      return 0;
    }
    return (listed || BREAKS.matcher(heading).find() ? 6 : 4) + grounds(Stance.in(line.text()));
  }

  private static boolean isRetreat(String line) {
    return Retreats.isToldBy(line) || Stance.in(line).contains(Stance.CHOICE);
  }

  private static boolean isIdle(String text) {
    return text.getBytes(StandardCharsets.UTF_8).length < FEWEST_BYTES
        || LEGAL.matcher(text).find();
  }
}
