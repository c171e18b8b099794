package dev.cairn.domain.aging.internal;

/** How a commit is named to a person. */
final class Commits {

  private static final int SHORT_ID = 7;

  private Commits() {}

  static String abbreviate(String id) {
    return id.substring(0, Math.min(id.length(), SHORT_ID));
  }
}
