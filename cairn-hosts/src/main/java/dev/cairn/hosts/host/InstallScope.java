package dev.cairn.hosts.host;

import dev.cairn.domain.text.Spelled;

/** Whose settings are changed. */
public enum InstallScope implements Spelled {
  /** Files in the project, which are meant to be committed. */
  PROJECT,
  /** Files of this user alone. */
  USER
}
