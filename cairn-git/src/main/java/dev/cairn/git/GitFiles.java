package dev.cairn.git;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** Reads the plain text files of a Git directory. */
public final class GitFiles {

  private GitFiles() {}

  /** The stripped text, or nothing if there is no such file to read. */
  public static String read(Path path) {
    File file = path.toFile();
    if (!file.isFile()) {
      return "";
    }
    try (InputStream in = new FileInputStream(file)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8).strip();
    } catch (IOException e) {
      return "";
    }
  }
}
