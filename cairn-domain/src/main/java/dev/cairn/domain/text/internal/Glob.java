package dev.cairn.domain.text.internal;

import java.util.BitSet;

/**
 * A path pattern with {@code /} as its separator. {@code *} and {@code ?} stay within a folder and
 * {@code **} crosses folders. A pattern also matches all that lies below what it matches, and one
 * with a wildcard but no separator matches at any depth. Matching never backtracks, so a pattern
 * from an untrusted store cannot hang it.
 */
public final class Glob {

  private final String pattern;

  private Glob(String pattern) {
    this.pattern = pattern;
  }

  public static Glob of(String pattern) {
    String clean = cleanPath(pattern);
    return new Glob(hasWildcard(clean) && !clean.contains("/") ? "**/" + clean : clean);
  }

  public static boolean hasWildcard(String path) {
    return path.indexOf('*') >= 0 || path.indexOf('?') >= 0;
  }

  /** A relative path as Git spells it. */
  public static String cleanPath(String path) {
    String clean = path.strip().replace('\\', '/');
    while (clean.startsWith("./")) {
      clean = clean.substring(2);
    }
    return clean.endsWith("/") ? clean.substring(0, clean.length() - 1) : clean;
  }

  /** The last segment of a clean path. */
  public static String fileName(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** The name of the folder that holds a path, or empty. */
  public static String folderName(String path) {
    String clean = cleanPath(path);
    return fileName(clean.substring(0, Math.max(0, clean.lastIndexOf('/'))));
  }

  /** Whether a clean path or pattern names something below the folder that it is relative to. */
  public static boolean staysInside(String path) {
    boolean absolute = path.startsWith("/") || path.startsWith(":/", 1);
    return !absolute && !(path.contains("..") && ("/" + path + "/").contains("/../"));
  }

  public boolean matches(String path) {
    if (!hasWildcard(pattern)) {
      return path.startsWith(pattern) && endsSegment(path, pattern.length());
    }
    BitSet reached = new BitSet();
    reached.set(0);
    int at = 0;
    while (at < pattern.length() && !reached.isEmpty()) {
      String token = tokenAt(at);
      reached = advance(reached, token, path);
      at += token.length();
    }
    return reached.stream().anyMatch(end -> endsSegment(path, end));
  }

  private String tokenAt(int at) {
    if (pattern.startsWith("**", at)) {
      return pattern.startsWith("**/", at) ? "**/" : "**";
    }
    return pattern.substring(at, at + 1);
  }

  /** The positions in {@code path} that can be reached once {@code token} has matched too. */
  private static BitSet advance(BitSet reached, String token, String path) {
    BitSet next = new BitSet();
    int first = reached.nextSetBit(0);
    for (int end = first; end <= path.length(); end++) {
      boolean moved = end > first;
      boolean afterSlash = moved && path.charAt(end - 1) == '/';
      next.set(
          end,
          switch (token) {
            case "**" -> true;
            case "**/" -> reached.get(end) || afterSlash;
            case "*" -> reached.get(end) || (moved && !afterSlash && next.get(end - 1));
            case "?" -> moved && !afterSlash && reached.get(end - 1);
            default -> moved && reached.get(end - 1) && path.charAt(end - 1) == token.charAt(0);
          });
    }
    return next;
  }

  private static boolean endsSegment(String path, int end) {
    return end == path.length() || path.charAt(end) == '/';
  }
}
