package dev.cairn.domain.view.internal;

import dev.cairn.domain.text.TokenCounter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/**
 * Adds up the tokens of a page. A text has no more tokens than bytes, so a small page is settled
 * without the tokenizer, which is slow to load.
 */
final class PageTokens {

  private final TokenCounter tokens;
  private final List<String> uncounted = new ArrayList<>();
  private int uncountedBytes;
  private int counted;

  PageTokens(TokenCounter tokens) {
    this.tokens = tokens;
  }

  void add(String text) {
    uncounted.add(text);
    uncountedBytes += bytes(text);
  }

  /** Adds the text only if the total then stays within {@code ceiling}. */
  boolean addWithin(String text, int ceiling) {
    if (counted + uncountedBytes + bytes(text) > ceiling) {
      uncounted.forEach(earlier -> counted += tokens.count(earlier));
      uncounted.clear();
      uncountedBytes = 0;
      if (counted + tokens.count(text) > ceiling) {
        return false;
      }
    }
    add(text);
    return true;
  }

  private static int bytes(String text) {
    return text.getBytes(StandardCharsets.UTF_8).length;
  }
}
