package dev.cairn.sources.adr;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the problem in a record's context, which tends to open with background. */
final class Problem {

  /** The surer signs come first. */
  private static final List<Pattern> SIGNS =
      List.of(
          Pattern.compile(
              "(?i)^(however|but|yet|unfortunately)\\b|\\b(problem\\w*|issues|drawbacks?)\\b|但是|然而|问题"),
          Pattern.compile(
              "(?i)\\b(cannot|can't|(do|does|is|are) not|no longer|lacks?|slow|expensive|costly|hard"
                  + "|difficult|fail\\w*|risks?|too|we (need|want)|needs? to)\\b|无法|不能|需要"));

  private static final Pattern REFERS_BACK =
      Pattern.compile(
          "(?i)(however|but|yet|this|these|that|it|they|such|to|as such|also)\\b|但|然而|这");

  private Problem() {}

  /** The context from where it first speaks of trouble or a need, else from its start. */
  static String in(List<Block> context) {
    List<String> sentences = Excerpts.sentences(context);
    int at =
        SIGNS.stream()
            .flatMapToInt(
                sign ->
                    IntStream.range(0, sentences.size())
                        .filter(i -> sign.matcher(sentences.get(i)).find()))
            .findFirst()
            .orElse(0);
    if (at > 0 && REFERS_BACK.matcher(sentences.get(at)).lookingAt()) {
      String withItsSubject = Excerpts.opening(sentences.subList(at - 1, sentences.size()));
      if (withItsSubject.contains(sentences.get(at))) {
        return withItsSubject;
      }
    }
    return Excerpts.opening(sentences.subList(at, sentences.size()));
  }
}
