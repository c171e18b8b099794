package dev.cairn.store.markdown.text;

import dev.cairn.domain.text.internal.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * Keeps any text within one line of Markdown, changing as little as it can. A separator gets a
 * backslash, a line feed is {@code <br>}, and whatever else would be misread is an HTML entity.
 * Other backslashes mean themselves, so a typed {@code D:\work} reads as it looks.
 */
public enum Escapes {
  LOG_TEXT(""),
  CELL("|｜"),
  LIST_ITEM("|｜;；、"),
  BULLET_PART("→");

  private static final List<String> BREAKS = List.of("<br>", "<br/>", "<br />");
  private static final List<String> ENTITY_STARTS = List.of("&#", "&amp", "&lt", "&gt");
  private static final int LONGEST_ENTITY = "&#65535;".length();

  private final String separators;

  Escapes(String separators) {
    this.separators = separators;
  }

  public String escape(String text) {
    StringBuilder out = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '\n') {
        out.append(BREAKS.get(0));
      } else if (separators.indexOf(c) >= 0) {
        out.append('\\').append(c);
      } else if (wouldBeMisread(text, i)) {
        out.append(entity(c));
      } else {
        out.append(c);
      }
    }
    return out.toString();
  }

  public String unescape(String escaped) {
    String text = trim(escaped);
    StringBuilder out = new StringBuilder(text.length());
    for (int at = 0; at < text.length(); ) {
      int length = lengthAt(text, at);
      out.append(length == 1 ? text.charAt(at) : meaning(text.substring(at, at + length)));
      at += length;
    }
    return out.toString();
  }

  /** The pieces between those of {@code marks} that are not escaped, still escaped. */
  public List<String> split(String escaped, String marks) {
    List<String> pieces = new ArrayList<>();
    int start = 0;
    for (int at = 0; at < escaped.length(); at += lengthAt(escaped, at)) {
      if (marks.indexOf(escaped.charAt(at)) >= 0) {
        pieces.add(escaped.substring(start, at));
        start = at + 1;
      }
    }
    pieces.add(escaped.substring(start));
    return pieces;
  }

  /** The same text, spelled so that its start no longer looks like a label, a time or a dash. */
  public static String disguise(String escaped) {
    return entity(escaped.charAt(0)) + escaped.substring(1);
  }

  /** Strips no-break spaces too, which come with text pasted from a web page. */
  public static String trim(String text) {
    int start = 0;
    int end = text.length();
    while (start < end && isSpace(text.charAt(start))) {
      start++;
    }
    while (end > start && isSpace(text.charAt(end - 1))) {
      end--;
    }
    return text.substring(start, end);
  }

  static boolean isSpace(char c) {
    return Character.isWhitespace(c) || Character.isSpaceChar(c);
  }

  private static boolean isLoneSurrogate(String text, int at) {
    char c = text.charAt(at);
    if (Character.isHighSurrogate(c)) {
      return at + 1 == text.length() || !Character.isLowSurrogate(text.charAt(at + 1));
    }
    return Character.isLowSurrogate(c)
        && (at == 0 || !Character.isHighSurrogate(text.charAt(at - 1)));
  }

  private boolean wouldBeMisread(String text, int at) {
    char c = text.charAt(at);
    boolean last = at == text.length() - 1;
    return switch (c) {
      case '&' -> !prefixAt(ENTITY_STARTS, text, at).isEmpty();
      case '<' -> text.startsWith("<!--", at) || !prefixAt(BREAKS, text, at).isEmpty();
      case '>' ->
          text.startsWith("-->", at - 2) || (this == BULLET_PART && text.startsWith("->", at - 1));
      case '\\' -> last && this == LIST_ITEM;
      case '~' -> at == 0 && text.startsWith("~~");
      default ->
          Text.isControl(c) || isLoneSurrogate(text, at) || (isSpace(c) && (at == 0 || last));
    };
  }

  /** How many characters, starting here, stand for one. */
  private int lengthAt(String text, int at) {
    return switch (text.charAt(at)) {
      case '\\' -> at + 1 < text.length() && separators.indexOf(text.charAt(at + 1)) >= 0 ? 2 : 1;
      case '<' -> Math.max(1, prefixAt(BREAKS, text, at).length());
      case '&' -> {
        String ahead = text.substring(at, Math.min(text.length(), at + LONGEST_ENTITY));
        int length = ahead.indexOf(';') + 1;
        yield length > 0 && codeOf(ahead.substring(0, length)) >= 0 ? length : 1;
      }
      default -> 1;
    };
  }

  private static char meaning(String sequence) {
    return switch (sequence.charAt(0)) {
      case '\\' -> sequence.charAt(1);
      case '<' -> '\n';
      default -> (char) codeOf(sequence);
    };
  }

  private static String entity(char c) {
    return switch (c) {
      case '&' -> "&amp;";
      case '<' -> "&lt;";
      case '>' -> "&gt;";
      default -> "&#" + (int) c + ";";
    };
  }

  /** The character that an entity stands for, or -1. */
  private static int codeOf(String entity) {
    for (char named : new char[] {'&', '<', '>'}) {
      if (entity.equals(entity(named))) {
        return named;
      }
    }
    int code = entity.startsWith("&#") && entity.length() > "&#;".length() ? 0 : -1;
    for (int i = 2; code >= 0 && i < entity.length() - 1; i++) {
      int digit = Character.digit(entity.charAt(i), 10);
      code = digit < 0 ? -1 : code * 10 + digit;
    }
    return code <= Character.MAX_VALUE ? code : -1;
  }

  private static String prefixAt(List<String> prefixes, String text, int at) {
    for (String prefix : prefixes) {
      if (text.startsWith(prefix, at)) {
        return prefix;
      }
    }
    return "";
  }
}
