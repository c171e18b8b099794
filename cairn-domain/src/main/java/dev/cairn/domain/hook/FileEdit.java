package dev.cairn.domain.hook;

import static java.util.Objects.requireNonNull;

import java.util.Optional;

/**
 * One file of an edit.
 *
 * @param path absolute, or relative to the project
 * @param before empty if the file has been overwritten and the host kept no copy
 */
public record FileEdit(String path, Optional<String> before, String after) {
  public FileEdit {
    requireNonNull(path, "path");
    requireNonNull(before, "before");
    requireNonNull(after, "after");
  }
}
