package dev.cairn.domain.aging.internal;

/** A symbol or a quotation that an entry takes from a file. */
record Citation(String file, String quote) {

  /** A symbol counts as a whole word outside comments, and a quotation however it is wrapped. */
  boolean occursIn(String content) {
    if (quote.contains(" ")) {
      return content.contains(quote) || unwrapped(content).contains(unwrapped(quote));
    }
    for (int at = content.indexOf(quote); at >= 0; at = content.indexOf(quote, at + 1)) {
      int end = at + quote.length();
      if (!inWord(content, at - 1) && !inWord(content, end) && !inComment(content, at)) {
        return true;
      }
    }
    return false;
  }

  static boolean inWord(String text, int at) {
    char c = at >= 0 && at < text.length() ? text.charAt(at) : ' ';
    return c < 0x80 && (Character.isLetterOrDigit(c) || c == '_');
  }

  private static boolean inComment(String content, int at) {
    String before = content.substring(content.lastIndexOf('\n', at) + 1, at).stripLeading();
    return before.startsWith("//")
        || before.startsWith("/*")
        || before.startsWith("* ")
        || before.startsWith("# ");
  }

  private static String unwrapped(String text) {
    return text.replaceAll("\\n\\s*+(?://|[*#>])?|\\s", "");
  }
}
