package dev.cairn.domain.secret.internal;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A word or a quotation that may be a secret, and how much it looks like one. */
record Value(int start, int end, String text, boolean quoted) {

  /** A mark such as {@code &} may be part of a password, unless another field follows it. */
  private static final Pattern WORD =
      Pattern.compile(
          "(?:[!-~&&[^\"'`<>&;,)|\\\\]]++|[&;,)|](?=[\\w!#$%@^*])(?![\\w. -]{1,40}[=:]))*+");

  private static final Pattern SETTING =
      Pattern.compile(
          "(?i)true|false|null|none|undefined|required|optional|string|boolean|include|same-origin"
              + "|enabled|disabled|hidden|hashed|encrypted|redacted|[bs]crypt|argon2i?d?|pbkdf2"
              + "|(?:sha|aes|hs|rs|es|rsa|base|oauth|ed|utf|int|uint)-?\\d{1,5}(?:url|-[a-z]{3})?");

  private static final Pattern PLACEHOLDER =
      Pattern.compile(
          "(?s)(?:\\$[{(]|\\$env:|[#%]?\\{|[\\[<]|%\\(|\\*\\*|\\.\\.|\\./|~/|--|(?i:xxx|your[-_ ])|\\w++://).*+"
              + "|\\$(?:[A-Z_\\d]++|[a-z_]++(?:[A-Z][a-z]++)*+)(?:[-:/.\\[].*+)?|%\\w++%?"
              + "|[A-Z]++(?:_[A-Z]++\\d?)++");

  private static final Pattern CODE =
      Pattern.compile("[A-Za-z_]++(?:(?:\\.[A-Za-z_]++)++|[A-Za-z_.]*+\\d{0,3}[(\\[].*+)");

  /**
   * Words, versions and quantities, however they are joined: {@code OAuth2Client}, {@code 30days}.
   */
  private static final Pattern WORDING =
      Pattern.compile("(?:[A-Z]{0,5}[a-z]{3,}+\\d{0,3}(?=[A-Z]|$)){2,}+|\\d{1,4}[a-z]{1,7}|v\\d.*");

  private static final int LONGEST_QUOTATION = 8192;

  static Value at(String text, int from) {
    int opening = text.startsWith("\\\"", from) ? from + 1 : from;
    if (opening < text.length() && "\"'`“「".indexOf(text.charAt(opening)) >= 0) {
      int end = closingQuote(text, opening);
      if (end >= 0) {
        return of(text, opening + 1, opening > from ? Math.max(opening + 1, end - 1) : end, true);
      }
      from = opening + 1;
    }
    Matcher word = WORD.matcher(text).region(from, text.length());
    int end = word.lookingAt() ? word.end() : from;
    while (end > from && ".:*}]".indexOf(text.charAt(end - 1)) >= 0) {
      end--;
    }
    return of(text, from, end, false);
  }

  /** Whether it could be one at all, where its place leaves no doubt that it is. */
  boolean isSubstantial(Label label) {
    if (label == Label.PASSWORD) {
      return text.length() >= 4 && !isReference();
    }
    boolean number = text.length() < 12 && count('0', '9') == text.length();
    return text.length() >= 6 && !number && text.indexOf(' ') < 0 && !isReference();
  }

  /** Whether some part mixes digits with letters, or keeps changing case, as no word does. */
  boolean isNoWord() {
    return hasOddPart(6) && text.indexOf(' ') < 0 && !isReference();
  }

  /** People make passwords of words and numbers, such as {@code Summer-2024!}. */
  boolean isLikePassword() {
    int digits = count('0', '9');
    boolean decorated = digits >= 2 && count('a', 'z') >= 3 && count('A', 'Z') > 0;
    boolean pin = digits == text.length() && digits >= 6;
    return isNoWord()
        || ((decorated || pin) && text.indexOf(' ') < 0 && isSubstantial(Label.PASSWORD));
  }

  /** Whether only a machine would have made it. */
  boolean isRandom() {
    return hasOddPart(12) && isNoWord();
  }

  boolean isCommit() {
    return text.matches("(?=\\d*+[a-f])(?:[0-9a-f]{7,12}|[0-9a-f]{40})");
  }

  /** Whether it has the form of a commit, a UUID or the id of a PGP key. */
  boolean isId() {
    return isCommit()
        || text.matches(
            "[0-9A-F]{16}|[0-9A-F]{40}|\\p{XDigit}{8}(?:-\\p{XDigit}{4}){4}\\p{XDigit}{8}");
  }

  private boolean hasOddPart(int shortest) {
    for (String part : text.replace('_', '-').replace('.', '-').split("-", -1)) {
      Value piece = of(part, 0, part.length(), false);
      int digits = piece.count('0', '9');
      int capitals = piece.count('A', 'Z');
      int small = piece.count('a', 'z');
      boolean mixed = digits > 0 && capitals + small > 1;
      boolean jumbled = part.length() >= 16 && capitals * 3 > part.length() && small > 0;
      if (part.length() >= shortest && (mixed || jumbled) && !WORDING.matcher(part).matches()) {
        return true;
      }
    }
    return false;
  }

  /** A setting, a placeholder, a path or code: it says where a secret is, not what it is. */
  private boolean isReference() {
    return text.contains(Secrets.MARK.substring(0, Secrets.MARK.length() - 1))
        || SETTING.matcher(text).matches()
        || PLACEHOLDER.matcher(text).matches()
        || isPath()
        || (!quoted && CODE.matcher(text).matches());
  }

  /** Base64 has slashes too, but hardly ever without capitals. */
  private boolean isPath() {
    boolean rooted = text.startsWith("/") || text.startsWith(":\\", 1);
    boolean namesFile = text.indexOf('/') > 0 && text.lastIndexOf('.') > text.lastIndexOf('/');
    return (rooted || namesFile) && count('A', 'Z') * 5 < text.length();
  }

  private int count(char first, char last) {
    int count = 0;
    for (int i = 0; i < text.length(); i++) {
      count += text.charAt(i) >= first && text.charAt(i) <= last ? 1 : 0;
    }
    return count;
  }

  private static int closingQuote(String text, int opening) {
    char closing = "\"'`”」".charAt("\"'`“「".indexOf(text.charAt(opening)));
    int limit = Math.min(text.length(), opening + LONGEST_QUOTATION);
    for (int at = opening + 1; at < limit && text.charAt(at) != '\n'; at++) {
      if (text.charAt(at) == closing) {
        return at;
      }
    }
    return -1;
  }

  private static Value of(String text, int start, int end, boolean quoted) {
    return new Value(start, end, text.substring(start, end), quoted);
  }
}
