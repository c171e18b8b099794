package dev.cairn.domain.view.internal;

import dev.cairn.domain.text.TokenCounter;
import java.util.HashMap;
import java.util.Map;

/** Counts each line once, for as long as one rendering after another uses it. */
final class RememberedCounts implements TokenCounter {

  private final TokenCounter tokens;
  private Map<String, Integer> earlier = new HashMap<>();
  private Map<String, Integer> used = new HashMap<>();

  RememberedCounts(TokenCounter tokens) {
    this.tokens = tokens;
  }

  @Override
  public int count(String text) {
    return used.computeIfAbsent(
        text, line -> earlier.containsKey(line) ? earlier.get(line) : tokens.count(line));
  }

  void forgetUnused() {
    earlier = used;
    used = new HashMap<>();
  }
}
