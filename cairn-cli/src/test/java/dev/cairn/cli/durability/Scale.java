package dev.cairn.cli.durability;

/** How hard the tests press: lightly in every build, and in full with {@code -Pdurability}. */
final class Scale {
  private static final boolean FULL = Boolean.getBoolean("cairn.durability.full");

  static final int PROCESSES = FULL ? 8 : 3;
  static final int WRITES = FULL ? 50 : 2;

  /** For each store. */
  static final int KILLS = FULL ? 200 : 2;

  private Scale() {}
}
