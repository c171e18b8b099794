package dev.cairn.domain.secret.internal;

import dev.cairn.domain.text.internal.Lists;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Tells in one pass which shapes a text may hold, as every value of a store is asked about. */
final class ShapeHints {

  private record Hint(String text, int shape) {}

  private static final List<Shape> SHAPES = Lists.concat(Shape.KNOWN, PasswordArguments.KNOWN);
  private static final Map<Character, List<Hint>> BY_INITIAL = new HashMap<>();

  static {
    for (int shape = 0; shape < SHAPES.size(); shape++) {
      for (String hint : SHAPES.get(shape).hints()) {
        BY_INITIAL
            .computeIfAbsent(hint.charAt(0), unused -> new ArrayList<>())
            .add(new Hint(hint, shape));
      }
    }
  }

  private ShapeHints() {}

  /** In the order in which they are known. */
  static List<Shape> in(String text) {
    BitSet hinted = new BitSet();
    for (int at = 0; at < text.length(); at++) {
      if (at == 0 || !isAlphanumeric(text.charAt(at)) || !isAlphanumeric(text.charAt(at - 1))) {
        for (Hint hint : BY_INITIAL.getOrDefault(text.charAt(at), List.of())) {
          if (text.startsWith(hint.text, at)) {
            hinted.set(hint.shape);
          }
        }
      }
    }
    List<Shape> shapes = new ArrayList<>();
    for (int shape = hinted.nextSetBit(0); shape >= 0; shape = hinted.nextSetBit(shape + 1)) {
      shapes.add(SHAPES.get(shape));
    }
    return shapes;
  }

  private static boolean isAlphanumeric(char c) {
    return c < 0x80 && Character.isLetterOrDigit(c);
  }
}
