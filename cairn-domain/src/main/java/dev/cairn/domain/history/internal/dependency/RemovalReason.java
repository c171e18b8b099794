package dev.cairn.domain.history.internal.dependency;

/**
 * Why a dependency went, as far as its commit shows.
 *
 * @param successor what took its place, or empty
 * @param reason cited from the commit, or empty
 */
record RemovalReason(Kind kind, String successor, String reason) {
  /** The ways to go. */
  enum Kind {
    /** The message names the successor, or one side of a one-for-one swap. */
    REPLACED,
    /** A small commit swapped it for one other package, and mentions neither. */
    SWAPPED,
    /** The message says that it was taken out. */
    REMOVED,
    /** A small commit took it out and changed no other dependency, and does not mention it. */
    SINGLED_OUT,
    /** It went among other changes, and the message does not speak of it. */
    UNEXPLAINED,
    RENAMED,
    CLEANED_UP,
    /** The module that declared it was deleted, or lives on elsewhere. */
    LEFT_WITH_MODULE;

    boolean isStated() {
      return this != SWAPPED && this != SINGLED_OUT && this != UNEXPLAINED;
    }

    boolean isDeliberate() {
      return this == REPLACED || this == SWAPPED || this == REMOVED;
    }

    boolean rulesOut() {
      return this != RENAMED && this != CLEANED_UP && this != LEFT_WITH_MODULE;
    }
  }
}
