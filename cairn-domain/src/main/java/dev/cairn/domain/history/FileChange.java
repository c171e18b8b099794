package dev.cairn.domain.history;

/** A file's content ids before and after; {@link Timeline#NOTHING} where it is absent. */
public record FileChange(String path, String before, String after) {
  public boolean isAddition() {
    return before.isEmpty();
  }

  public boolean isDeletion() {
    return after.isEmpty();
  }
}
