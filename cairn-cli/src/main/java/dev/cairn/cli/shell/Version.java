package dev.cairn.cli.shell;

import java.util.Objects;

/** The version of the running jar. */
public final class Version {
  private Version() {}

  public static String current() {
    return Objects.requireNonNullElse(
        Version.class.getPackage().getImplementationVersion(), "unreleased");
  }
}
