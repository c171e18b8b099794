package dev.cairn.files;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** The JDK's digest, without the exception that cannot happen. */
public final class Sha256 {
  private Sha256() {}

  public static MessageDigest create() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every JDK has SHA-256", e);
    }
  }
}
