package dev.cairn.domain.check.internal;

import java.util.BitSet;
import java.util.List;

/** Finds the lines of a source file that start inside a block comment or a long string. */
final class QuotedLines {
  private static final String BLOCK_COMMENT = "/*";

  private final String lineComment;
  private final List<String> openers;

  /** What ends the comment or string that is open; empty in code. */
  private String closer = "";

  private QuotedLines(String lineComment, String... openers) {
    this.lineComment = lineComment;
    this.openers = List.of(openers);
  }

  /** Their indexes, among the first {@code count}. None if imports are not read in such a file. */
  static BitSet among(String[] lines, int count, String path) {
    BitSet quoted = new BitSet();
    ImportSyntax syntax = ImportSyntax.of(FileKinds.extensionOf(path)).orElse(null);
    if (syntax != null) {
      QuotedLines reader = readerOf(syntax);
      for (int i = 0; i < count; i++) {
        quoted.set(i, !reader.closer.isEmpty());
        reader.read(lines[i]);
      }
    }
    return quoted;
  }

  private static QuotedLines readerOf(ImportSyntax syntax) {
    return switch (syntax) {
      case PYTHON -> new QuotedLines("#", "\"\"\"", "'''");
      case RUBY -> new QuotedLines("#");
      case SCRIPT, GO -> new QuotedLines("//", BLOCK_COMMENT, "`");
      case JVM, CSHARP, DART -> new QuotedLines("//", BLOCK_COMMENT, "\"\"\"", "'''");
      case RUST, PHP -> new QuotedLines("//", BLOCK_COMMENT);
    };
  }

  private void read(String line) {
    int at = 0;
    while (at < line.length() && !(closer.isEmpty() && line.startsWith(lineComment, at))) {
      at += line.charAt(at) == '\\' ? 2 : closer.isEmpty() ? open(line, at) : close(line, at);
    }
    if (closer.equals("\"") || closer.equals("'")) {
      closer = "";
    }
  }

  /** Like {@link #close}, returns how many characters it has read. */
  private int open(String line, int at) {
    for (String opener : openers) {
      if (line.startsWith(opener, at)) {
        closer = opener.equals(BLOCK_COMMENT) ? "*/" : opener;
        return opener.length();
      }
    }
    closer = line.charAt(at) == '"' ? "\"" : line.charAt(at) == '\'' ? "'" : "";
    return 1;
  }

  private int close(String line, int at) {
    if (!line.startsWith(closer, at)) {
      return 1;
    }
    int length = closer.length();
    closer = "";
    return length;
  }
}
