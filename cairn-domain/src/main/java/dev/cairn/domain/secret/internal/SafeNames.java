package dev.cairn.domain.secret.internal;

/** A path or a package's name is of no use once redacted, so one that holds a secret is ignored. */
public final class SafeNames {
  private SafeNames() {}

  public static boolean isSafe(String name) {
    return Secrets.redact(name).kinds().isEmpty();
  }
}
