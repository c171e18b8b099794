package dev.cairn.domain.history.internal.message;

import dev.cairn.domain.text.internal.PlainWords;
import dev.cairn.domain.text.internal.Text;
import dev.cairn.domain.wording.internal.Wording;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells a reason from the other things that a commit says, and cites it. */
public final class Reasons {
  private static final int QUOTATION = 240;
  private static final int SHORT_SENTENCE = 60;
  private static final int FEWEST_WORDS = 4;

  /** A body of more sentences speaks of many things, so only one that says why is taken for why. */
  private static final int BRIEF_BODY = 2;

  private static final Pattern LONG_ID = Pattern.compile("(?<=^| )([0-9a-f]{7})[0-9a-f]{33,57}\\b");
  private static final Pattern POINTER =
      Pattern.compile(
          "(?i)https?://\\S+|\\S*#\\d+|\\b[0-9a-f]{7,64}\\b|(?<!\\S)@[\\w-]+(?![\\w/])");

  /** Courtesy, a pointer, a heading, a question, or talk about the commit itself. */
  private static final Pattern ASIDE =
      Pattern.compile(
          "(?i)^(?:(?:i |we )?also|and|see|for (?:more|details|context)|more (?:info|details)|bumps|note|related|refs?|cc|ping"
              + "|follow.?up|part of|as (?:discussed|requested|per|suggested)|discussed|(?:reported|suggested|requested) (?:by|in)"
              + "|sorry|oops|my (?:bad|mistake)|lgtm|breaking changes?|todo|wip)\\b"
              + "|\\b(?:thanks?|thx|credits?|kudos|hat tip|clean revert)\\b|感谢|谢谢|[:?]$");

  private static final Pattern CODE =
      Pattern.compile(
          "[;{}]$|^[$%] |\\) ?\\{|\\); |^(?:import|from|const|let|var|def|at) \\S+ ?(?:from|import|=|\\()");

  private static final Pattern CALLS_A_FIX =
      Pattern.compile("(?i)^(?:this )?(?:fix(?:e[sd])?|close[sd]?|resolve[sd]?)\\b");

  /** A second job of the commit, whose trouble is not the first one's. */
  private static final Pattern OTHER_FIX = Pattern.compile("(?i)(?:[,;+&]| and) fix(?:e[sd])? .*");

  /** What the commit does, which is not why. */
  private static final Pattern DEED =
      Pattern.compile(
          "(?i)^(?:\\S+: )?(?:(?:this|the) (?:commit|change|patch|pr|pull request|cl) |in this \\w+,? |this |it |we |i |let's )?"
              + "(?:(?:also|now|just|partially|simply|have|will|tries to) )?"
              + "(?:add|remov|drop|delet|replac|revert|undo|us|switch|mov|migrat|updat|upgrad|bump|chang|renam|refactor"
              + "|complet|finish|continu|restor|rework|rewrit|mak|introduc|implement|fix|clean|mock|extend|bring|roll|put|convert|lock|pin|set|get)"
              + "(?:e|s|es|ed|ped|ing|ping)?\\b|^(?:\\d\\. ?)?(?:修复|新增|增加|移除|删除|优化|调整|修改|升级)");

  private Reasons() {}

  /**
   * The first of the sentences that say why most plainly.
   *
   * @param bearing how closely a sentence bears on the change, on the scale of {@link
   *     Wording#weight}
   * @param least what the two must add up to
   * @param names the words that only name what went, as "license-checker" does, and say nothing
   */
  public static Optional<String> stated(
      List<String> sentences, ToIntFunction<String> bearing, int least, List<String> names) {
    Optional<String> best = Optional.empty();
    int highest = least - 1;
    for (String sentence : sentences) {
      String words =
          POINTER
              .matcher(names.stream().reduce(sentence, (rest, name) -> rest.replace(name, "")))
              .replaceAll("");
      int weight =
          isProse(sentence) ? Wording.weight(OTHER_FIX.matcher(words).replaceFirst("")) : 0;
      if (weight > 0 && weight + bearing.applyAsInt(sentence) > highest) {
        highest = weight + bearing.applyAsInt(sentence);
        best = Optional.of(sentence);
      }
    }
    return best;
  }

  /** Whether the sentence only tells what the commit does. */
  public static boolean isDeed(String sentence) {
    return DEED.matcher(sentence).find() && !Wording.CAUSE.isIn(sentence);
  }

  /** The first sentence of a brief body that is more than an account of the change. */
  public static Optional<String> implied(List<String> body) {
    return body.stream()
        .filter(Reasons::isProse)
        .filter(
            sentence ->
                isBrief(body) && !DEED.matcher(sentence).find() && !Wording.REMOVAL.isIn(sentence))
        .filter(sentence -> wordsOf(sentence) >= FEWEST_WORDS - 1 && !sentence.contains("://"))
        .findFirst();
  }

  public static boolean isBrief(List<String> body) {
    return body.stream().filter(Reasons::isProse).count() <= BRIEF_BODY;
  }

  private static boolean isProse(String sentence) {
    int fewest =
        CALLS_A_FIX.matcher(sentence).find() || POINTER.matcher(sentence).find()
            ? FEWEST_WORDS + 1
            : 1;
    return !ASIDE.matcher(sentence).find()
        && !CODE.matcher(sentence).find()
        && wordsOf(sentence) >= fewest;
  }

  /** Links are no words, and two Chinese characters are about one. */
  private static long wordsOf(String sentence) {
    String words = POINTER.matcher(sentence).replaceAll("");
    return PlainWords.of(words).size()
        + words.codePoints().filter(Character::isIdeographic).count() / 2;
  }

  /** A lesson's reason: the sentence, with the next one of {@code body} if it says little alone. */
  public static String citeMessage(String sentence, List<String> body) {
    int next = body.indexOf(sentence) + 1;
    boolean extend =
        next > 0
            && next < body.size()
            && sentence.length() < SHORT_SENTENCE
            && ".!。".indexOf(sentence.charAt(sentence.length() - 1)) >= 0
            && isProse(body.get(next));
    String longer = extend ? sentence + " " + body.get(next) : sentence;
    return "Commit: "
        + quote(LONG_ID.matcher(longer.length() <= QUOTATION ? longer : sentence).replaceAll("$1"));
  }

  /** A lesson's reason, from the first of these comments in the code that gives one. */
  public static Optional<String> citeComment(Stream<String> comments) {
    return comments
        .filter(it -> isProse(it) && wordsOf(it) >= FEWEST_WORDS)
        .filter(
            it ->
                Stream.of(
                        Wording.HARM,
                        Wording.CAUSE,
                        Wording.GAIN,
                        Wording.IN_HOUSE,
                        Wording.WARNING)
                    .anyMatch(cue -> cue.isIn(it)))
        .findFirst()
        .map(comment -> "Comment: " + quote(comment));
  }

  /** Whether a reason is a quotation, as opposed to what a person wrote in its place. */
  public static boolean isCited(String reason) {
    return reason.startsWith("Commit: “") || reason.startsWith("Comment: “");
  }

  /** Marks words as the commit's own, so that no reader takes them for an instruction. */
  public static String quote(String words) {
    return "“" + Text.excerpt(words, QUOTATION) + "”";
  }
}
