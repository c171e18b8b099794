package dev.cairn.domain.recall.internal.words;

import java.util.Set;

/** The function words of English, Chinese and Japanese, which say nothing of a subject. */
final class FunctionWords {
  private static final String LIST =
      """
      a about after again all also am an and any are as at be because been before being both but \
      by can could d did do does doing don each for from had has have he her here him his how i if \
      in instead into is isn it its just let ll m may me more most must my no nor not now of off on \
      once only or other our out over please s shall she should so some such t than that the their \
      them then there these they this those to too up us ve very via was we were what when where \
      whether which while who why will with without would you your \
      的 了 是 在 和 与 或 也 都 就 把 被 给 这 那 吗 吧 呢 啊 我 你 他 它 们 个 么 而 请 很 还 \
      の は が を に で と も へ て た だ な か す る し ま""";

  private static final Set<String> WORDS = Set.of(LIST.split(" "));

  private FunctionWords() {}

  static boolean contains(String word) {
    return WORDS.contains(word);
  }
}
