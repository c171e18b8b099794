package dev.cairn.git.checkout;

import dev.cairn.domain.store.Cache;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What was worked out about one state of a checkout, as it is kept in the cache.
 *
 * @param state what the answers hold for, such as a commit's id
 */
record Answers(String state, Map<String, List<String>> byQuestion) {

  private static final char END = '\0';

  static Answers read(Cache cache, String name) {
    Optional<ByteBuffer> stored = cache.read(name);
    Map<String, List<String>> byQuestion = new HashMap<>();
    if (stored.isEmpty()) {
      return new Answers("", byQuestion);
    }
    byte[] bytes = new byte[stored.get().remaining()];
    stored.get().get(bytes);
    List<String> words = words(new String(bytes, StandardCharsets.UTF_8));
    for (int at = 1; at < words.size(); ) {
      int end = at + 2 + Integer.parseInt(words.get(at + 1));
      byQuestion.put(words.get(at), words.subList(at + 2, end));
      at = end;
    }
    return new Answers(words.get(0), byQuestion);
  }

  /** These answers if they hold for {@code current}, else none. */
  Answers validFor(String current) {
    return state.equals(current) ? this : new Answers(current, new HashMap<>());
  }

  void write(Cache cache, String name) {
    StringBuilder text = new StringBuilder(state).append(END);
    byQuestion.forEach(
        (question, answer) -> {
          text.append(question.replace(END, ' ')).append(END).append(answer.size()).append(END);
          answer.forEach(word -> text.append(word.replace(END, ' ')).append(END));
        });
    cache.write(name, ByteBuffer.wrap(text.toString().getBytes(StandardCharsets.UTF_8)));
  }

  private static List<String> words(String text) {
    List<String> words = new ArrayList<>();
    int start = 0;
    for (int end = text.indexOf(END); end >= 0; end = text.indexOf(END, start)) {
      words.add(text.substring(start, end));
      start = end + 1;
    }
    return words;
  }
}
