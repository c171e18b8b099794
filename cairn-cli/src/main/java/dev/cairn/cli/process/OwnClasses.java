package dev.cairn.cli.process;

import java.io.IOException;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/**
 * Lists Cairn's classes for the class-data archive. One class that the archive lacks makes the JVM
 * open and index the whole jar.
 */
public final class OwnClasses {
  private static final String SUFFIX = ".class";

  private OwnClasses() {}

  /** Takes the jar's path. */
  public static void main(String[] args) throws IOException {
    try (JarFile jar = new JarFile(args[0])) {
      jar.stream()
          .map(JarEntry::getName)
          .filter(name -> name.startsWith("dev/cairn/") && name.endsWith(SUFFIX))
          .forEach(name -> System.out.println(name.substring(0, name.length() - SUFFIX.length())));
    }
  }
}
