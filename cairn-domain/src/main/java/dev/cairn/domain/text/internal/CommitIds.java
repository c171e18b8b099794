package dev.cairn.domain.text.internal;

/** How a commit is named to a person. */
public final class CommitIds {
  private static final int SHORT_LENGTH = 7;

  private CommitIds() {}

  public static String abbreviate(String id) {
    return id.substring(0, Math.min(id.length(), SHORT_LENGTH));
  }
}
