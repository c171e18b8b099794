package dev.cairn.sources.adr;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What is said about an option, sorted by side.
 *
 * @param neutral the sentences that are marked as neither
 */
record ProsAndCons(List<String> pros, List<String> cons, List<String> neutral) {

  private static final String FOR = "good|pros?|advantages?|benefits?|positives?|优点";
  private static final String AGAINST =
      "bad|cons?|disadvantages?|drawbacks?|downsides?|negatives?|(why )?rejected|why not|缺点";
  private static final Pattern MARKED =
      Pattern.compile(
          "(?i)(?:very )?(?:(?<pro>%s)|(?<con>%s)|neutral)(?: ?\\([^)]*\\))?(?:,? (?:because|since):?|[,:：]| -|$)(?<point>.*)"
              .formatted(FOR, AGAINST));

  /** The turn with which prose starts to argue against what it has described. */
  private static final Pattern TURN =
      Pattern.compile(
          "(?i)\\b(however|but|yet|unfortunately|(al)?though|did not|rejected|ruled out"
              + "|flaws?|drawbacks?|downsides?)\\b|但是?|然而|不过");

  static ProsAndCons of(List<Block> discussion) {
    ProsAndCons sorted = new ProsAndCons(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    List<String> side = sorted.neutral;
    for (Block block : discussion) {
      Matcher marked = MARKED.matcher(block.text());
      if (marked.matches()) {
        List<String> named =
            marked.group("pro") != null
                ? sorted.pros
                : marked.group("con") != null ? sorted.cons : sorted.neutral;
        String point = Excerpts.after("", marked.group("point"));
        named.addAll(Excerpts.sentences(point));
        side = point.isEmpty() ? named : sorted.neutral;
      } else if (block.isHeading()) {
        side = sorted.neutral;
      } else {
        side.addAll(Excerpts.sentences(List.of(block)));
      }
    }
    return sorted;
  }

  /** Whether the block is only a label such as "Cons". */
  static boolean isLabel(Block block) {
    Matcher marked = MARKED.matcher(block.text());
    return marked.matches() && marked.group("point").isBlank();
  }

  boolean areMarked() {
    return !pros.isEmpty() || !cons.isEmpty();
  }

  /** Why the option lost. A mere description of it is no answer. */
  String drawback() {
    return Excerpts.opening(cons.isEmpty() ? fromTheTurn() : cons);
  }

  /** Like {@link #drawback}, where all that is said is there to explain a rejection. */
  String objection() {
    String drawback = drawback();
    return drawback.isEmpty() ? Excerpts.opening(neutral) : drawback;
  }

  private List<String> fromTheTurn() {
    return neutral.stream().dropWhile(sentence -> !TURN.matcher(sentence).find()).toList();
  }
}
