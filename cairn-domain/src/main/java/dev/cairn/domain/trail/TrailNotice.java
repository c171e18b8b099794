package dev.cairn.domain.trail;

import dev.cairn.domain.text.Message;

/** What whoever sets Cairn up is told of trails. */
public final class TrailNotice {
  public static final Message TEXT =
      Message.of(
          "Hooks keep a private, redacted trail of each session in Cairn's home. `hooks.trail: false` in the project's config switches that off, and `cairn forget --trails` erases them.");

  private TrailNotice() {}
}
