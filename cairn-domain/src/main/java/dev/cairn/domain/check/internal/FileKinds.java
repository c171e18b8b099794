package dev.cairn.domain.check.internal;

import dev.cairn.domain.text.internal.Glob;
import java.util.Set;

/** What its name says about a file. */
final class FileKinds {
  private static final Set<String> PROSE_EXTENSIONS =
      Set.of("adoc", "asciidoc", "markdown", "md", "mdx", "rdoc", "rst", "txt");
  private static final Set<String> PROSE_NAMES = Set.of("CHANGELOG", "CHANGES", "NEWS", "README");

  private FileKinds() {}

  /** The whole name, if it has no dot. */
  static String extensionOf(String path) {
    String name = Glob.fileName(path);
    return name.substring(name.lastIndexOf('.') + 1);
  }

  static boolean isProse(String path) {
    String extension = extensionOf(path);
    boolean buildFile = path.endsWith("CMakeLists.txt") || path.contains("requirements");
    return PROSE_NAMES.contains(extension)
        || (PROSE_EXTENSIONS.contains(extension) && !(buildFile && extension.equals("txt")));
  }
}
