package dev.cairn.domain.aging.internal;

import java.util.Optional;

/** The operator of a condition. A symbol comes before those that are its prefix. */
enum Comparison {
  AT_LEAST(">="),
  AT_MOST("<="),
  OTHER("!="),
  EQUAL("=="),
  MORE(">"),
  LESS("<");

  /** An operator and the text after it. */
  record Against(Comparison comparison, String operand) {}

  private final String symbol;

  Comparison(String symbol) {
    this.symbol = symbol;
  }

  /** Empty unless the text starts with an operator, as a program or as mathematics writes it. */
  static Optional<Against> split(String text) {
    String doubled = text.startsWith("=") && !text.startsWith("==") ? "=" + text : text;
    String plain = doubled.replace("≥", ">=").replace("≤", "<=").replace("≠", "!=");
    for (Comparison comparison : values()) {
      if (plain.startsWith(comparison.symbol)) {
        return Optional.of(
            new Against(comparison, plain.substring(comparison.symbol.length()).strip()));
      }
    }
    return Optional.empty();
  }

  boolean holds(long figure, long bound) {
    return switch (this) {
      case AT_LEAST -> figure >= bound;
      case AT_MOST -> figure <= bound;
      case OTHER -> figure != bound;
      case EQUAL -> figure == bound;
      case MORE -> figure > bound;
      case LESS -> figure < bound;
    };
  }
}
