package dev.cairn.domain.recall.internal.lexical;

/** What the index knows of one term in one entry, packed into a byte. */
final class TermFlags {
  private static final int COUNT = 0x07;
  private static final int IN_NAME = 0x08;
  private static final int IN_REJECTED_NAME = 0x10;

  /** The top bits: how many terms the shortest name with this one has, or 0. */
  private static final int NAME_LENGTH_SHIFT = 5;

  private static final int LONGEST_NAME = 7;
  private static final int LOW_BITS = (1 << NAME_LENGTH_SHIFT) - 1;

  private TermFlags() {}

  static int counted(int mark) {
    return count(mark) == COUNT ? mark : mark + 1;
  }

  static int inName(int mark) {
    return mark | IN_NAME;
  }

  /** Notes that the term is one of {@code length} that together make a whole name. */
  static int partOfName(int mark, int length, Name.Role role) {
    int known = mark >> NAME_LENGTH_SHIFT;
    int shortest = Math.min(length, known == 0 ? LONGEST_NAME : known);
    int rejected = role == Name.Role.REJECTED ? IN_REJECTED_NAME : 0;
    return (mark & LOW_BITS) | rejected | (shortest << NAME_LENGTH_SHIFT);
  }

  static int count(int mark) {
    return mark & COUNT;
  }

  static boolean isInName(int mark) {
    return (mark & IN_NAME) != 0;
  }

  static boolean isInRejectedName(int mark) {
    return (mark & IN_REJECTED_NAME) != 0;
  }

  /** The shares of a name's terms add up to at least 1. */
  static double shareOfName(int mark) {
    int length = mark >> NAME_LENGTH_SHIFT;
    return length == 0 ? 0 : 1.0001 / length;
  }
}
