package dev.cairn.domain.wording.internal;

import java.util.ArrayList;
import java.util.List;

/** Cuts a line of prose into sentences. */
public final class Sentences {
  private Sentences() {}

  /** Each with the space that follows it. */
  public static List<String> of(String text) {
    List<String> sentences = new ArrayList<>();
    int start = 0;
    for (int at = 1; at < text.length(); at++) {
      boolean afterStop =
          at > 1 && text.charAt(at - 1) == ' ' && ".!?".indexOf(text.charAt(at - 2)) >= 0;
      if (text.charAt(at - 1) == '。' || (afterStop && !Character.isLowerCase(text.charAt(at)))) {
        sentences.add(text.substring(start, at));
        start = at;
      }
    }
    sentences.add(text.substring(start));
    return sentences;
  }
}
