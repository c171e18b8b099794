package dev.cairn.domain.gotcha.internal;

import dev.cairn.domain.text.internal.PlainWords;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What a failed tool printed, as the words of each line. */
final class ErrorOutput {
  /** Tools print their errors first or last. */
  private static final int READ_AT_EACH_END = 32_000;

  /** An error and the frames or details that belong to it. */
  private static final int LINES_TOGETHER = 4;

  private final List<List<String>> lines = new ArrayList<>();
  private final Set<String> words = new HashSet<>();

  ErrorOutput(String output) {
    int cut = output.length() - READ_AT_EACH_END;
    String read =
        cut > READ_AT_EACH_END
            ? output.substring(0, READ_AT_EACH_END) + "\n" + output.substring(cut)
            : output;
    for (String line : withoutColours(read).split("\n", -1)) {
      List<String> said = PlainWords.of(line);
      if (!said.isEmpty()) {
        lines.add(said);
        words.addAll(said);
      }
    }
  }

  boolean has(String word) {
    return words.contains(word);
  }

  /** The words of each few lines, from every line that has the word. */
  List<List<String>> passagesAround(String word) {
    List<List<String>> passages = new ArrayList<>();
    for (int at = 0; at < lines.size(); at++) {
      if (lines.get(at).contains(word)) {
        List<String> passage = new ArrayList<>();
        int end = Math.min(lines.size(), at + LINES_TOGETHER);
        for (int i = Math.max(0, at - 1); i < end; i++) {
          passage.addAll(lines.get(i));
        }
        passages.add(passage);
      }
    }
    return passages;
  }

  private static String withoutColours(String text) {
    StringBuilder plain = new StringBuilder(text.length());
    boolean inCode = false;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      inCode |= c == '\u001b';
      if (!inCode) {
        plain.append(c);
      }
      inCode &= !Character.isLetter(c);
    }
    return plain.toString();
  }
}
