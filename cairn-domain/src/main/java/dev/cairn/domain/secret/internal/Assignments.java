package dev.cairn.domain.secret.internal;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Finds credentials by the name that they are assigned to. In {@code token=VALUE} or with quotes,
 * nearly any value counts. After a colon or a space it may be prose, so it must look like no word.
 */
final class Assignments {
  private static final List<String> PASSWORD_NAMES =
      List.of("password", "passwd", "passphrase", "pwd", "密码", "口令");
  private static final List<String> KEY_NAMES =
      List.of(
          "token",
          "secret",
          "apikey",
          "accesskey",
          "secretkey",
          "privatekey",
          "accountkey",
          "signingkey",
          "encryptionkey",
          "masterkey",
          "keybase",
          "credential",
          "credentials",
          "密钥",
          "令牌");
  private static final List<String> SETTINGS =
      List.of(
          "true",
          "false",
          "null",
          "none",
          "undefined",
          "required",
          "optional",
          "string",
          "include",
          "same-origin",
          "argon2",
          "argon2i",
          "argon2d",
          "argon2id",
          "pbkdf2",
          "bcrypt",
          "scrypt",
          "sha256",
          "sha512",
          "base64",
          "base64url",
          "oauth2",
          "ed25519",
          "aes128",
          "aes256");
  private static final List<String> REFERENCE_STARTS =
      List.of("$", "%", "{", "[", "**", "..", "./", "~/", "xxx", "http://", "https://");
  private static final String VALUE_ENDS = "&;,\"'`<>)";
  private static final int LONGEST_NAME = 20;

  private Assignments() {}

  static String redact(String text) {
    StringBuilder safe = new StringBuilder();
    int copied = 0;
    int at = 0;
    while (at < text.length()) {
      Value value = isSeparator(text.charAt(at)) ? valueAfter(text, at) : null;
      if (value != null && value.secret()) {
        safe.append(text, copied, value.start()).append(Secrets.MARK);
        copied = value.end();
      }
      at = value == null ? at + 1 : value.end();
    }
    return copied == 0 ? text : safe.append(text, copied, text.length()).toString();
  }

  private record Value(int start, int end, boolean secret) {}

  /** Null unless the name before the separator is a credential's. */
  private static @Nullable Value valueAfter(String text, int separator) {
    String name = nameBefore(text, separator);
    boolean password = endsWithAny(name, PASSWORD_NAMES);
    boolean comparison = text.startsWith("==", separator) || text.startsWith("::", separator);
    if (comparison || (!password && !endsWithAny(name, KEY_NAMES))) {
      return null;
    }
    boolean twoSigns = text.startsWith(":=", separator) || text.startsWith("=>", separator);
    int start = separator + (twoSigns ? 2 : 1);
    while (start < text.length() && " \t\\".indexOf(text.charAt(start)) >= 0) {
      start++;
    }
    boolean quoted = start < text.length() && "\"'".indexOf(text.charAt(start)) >= 0;
    boolean tight = text.charAt(separator) == '=' && start == separator + 1;
    int end = quoted ? closingQuote(text, start++) : wordEnd(text, start);
    String value = text.substring(start, end);
    boolean suspect = (tight || quoted) ? isSubstantial(value, password) : looksRandom(value);
    return new Value(start, end, suspect && !isReference(value, quoted));
  }

  private static boolean isSeparator(char c) {
    return c == '=' || c == ':' || c == '：';
  }

  /** The name's last letters, in lower case and without what joins its words. */
  private static String nameBefore(String text, int separator) {
    StringBuilder name = new StringBuilder();
    for (int i = Math.max(0, separator - LONGEST_NAME); i < separator; i++) {
      if ("_-. \t\"'\\".indexOf(text.charAt(i)) < 0) {
        name.append(Character.toLowerCase(text.charAt(i)));
      }
    }
    return name.toString();
  }

  private static int closingQuote(String text, int opening) {
    int end = opening + 1;
    while (end < text.length()
        && text.charAt(end) != text.charAt(opening)
        && text.charAt(end) != '\n') {
      end++;
    }
    return end;
  }

  private static int wordEnd(String text, int start) {
    int end = start;
    while (end < text.length()
        && text.charAt(end) > ' '
        && text.charAt(end) < 0x7F
        && VALUE_ENDS.indexOf(text.charAt(end)) < 0) {
      end++;
    }
    return end > start && text.charAt(end - 1) == '.' ? end - 1 : end;
  }

  private static boolean isSubstantial(String value, boolean password) {
    if (password) {
      return value.length() >= 4;
    }
    boolean count = value.length() < 12 && value.chars().allMatch(Character::isDigit);
    return value.length() >= 6 && !count && value.indexOf(' ') < 0;
  }

  /** Whether some part mixes digits with letters, or keeps changing case, as no word does. */
  private static boolean looksRandom(String value) {
    for (String part : value.replace('_', '-').replace('.', '-').split("-", -1)) {
      long digits = part.chars().filter(Character::isDigit).count();
      long capitals = part.chars().filter(Character::isUpperCase).count();
      boolean mixed = digits > 0 && digits < part.length() && !isQuantity(part);
      boolean jumbled = part.length() >= 16 && capitals * 3 > part.length();
      if (part.length() >= 6 && (mixed || jumbled)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isQuantity(String part) {
    return Character.isDigit(part.charAt(0)) && part.matches("\\d{1,4}[a-z]{1,7}");
  }

  /** A setting, a placeholder, a path or code: it says where a secret is, not what it is. */
  private static boolean isReference(String value, boolean quoted) {
    String lower = value.toLowerCase(Locale.ROOT);
    return SETTINGS.contains(lower)
        || REFERENCE_STARTS.stream().anyMatch(lower::startsWith)
        || (value.startsWith("<") && value.endsWith(">"))
        || isPath(value)
        || value.matches("[A-Z]++(?:_[A-Z]++)++")
        || (!quoted && value.matches("[A-Za-z_]++(?:(?:\\.[A-Za-z_]++)++|[A-Za-z_.]*+[(\\[].*+)"));
  }

  /** Base64 has slashes too, but hardly ever without capitals. */
  private static boolean isPath(String value) {
    long capitals = value.chars().filter(Character::isUpperCase).count();
    boolean rooted = value.startsWith("/") || value.startsWith(":\\", 1);
    boolean namesFile = value.indexOf('/') > 0 && value.lastIndexOf('.') > value.lastIndexOf('/');
    return (rooted || namesFile) && capitals * 5 < value.length();
  }

  private static boolean endsWithAny(String name, List<String> endings) {
    for (String ending : endings) {
      if (name.endsWith(ending)) {
        return true;
      }
    }
    return false;
  }
}
