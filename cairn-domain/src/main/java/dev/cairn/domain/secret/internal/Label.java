package dev.cairn.domain.secret.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** What a name, such as {@code DB_PASS}, {@code x-api-key} or {@code 密码}, says of its value. */
enum Label {
  /** People choose it, so it may be short, or a word. */
  PASSWORD,
  /** A machine made it. */
  KEY,
  /** As often no secret: {@code key}, {@code session}, {@code token_staging}. */
  DOUBTFUL,
  NONE;

  /** These also count at the end of a word, as in {@code PGPASSWORD}. */
  private static final List<String> PASSWORD_ENDINGS =
      words(
          "password passwort passwd passphrase passcode pwd storepass keypass requirepass sshpass 密码 口令");

  private static final List<String> KEY_ENDINGS =
      words(
          "token secret credential credentials apikey accesskey secretkey privatekey accountkey"
              + " signingkey encryptionkey masterkey keybase appkey authkey clientkey licensekey"
              + " subscriptionkey sharedkey sessionkey secretstring 密钥 秘钥 私钥 令牌 凭证 授权码");

  /** Alone these are ordinary words, but {@code DB_PASS} is a password. */
  private static final List<String> SHORT_FOR_PASSWORD = words("pass pw psk");

  private static final List<String> DOUBTFUL_WORDS =
      words("key auth pat creds session sessionid jsessionid phpsessid sid sig signature salt sk");

  /** With one of these, a name is about a secret, or about a key that is none. */
  private static final List<String> HARMLESS_WORDS =
      words(
          "id name file path dir url uri endpoint type ttl expiry version algorithm header length"
              + " ref arn public pub publishable cache primary foreign partition idempotency gpg");

  /** Every word of every record is looked at, and its last letters rule out nearly all. */
  private static final Set<String> TAILS = new HashSet<>();

  static {
    for (List<String> words :
        List.of(PASSWORD_ENDINGS, KEY_ENDINGS, SHORT_FOR_PASSWORD, DOUBTFUL_WORDS)) {
      for (String word : words) {
        TAILS.add(tail(word));
      }
    }
  }

  private static final int LONGEST = 80;

  static Label of(String name) {
    if (name.length() > LONGEST) {
      return NONE;
    }
    List<String> words = split(name);
    Label label = endOf(words);
    if (label == PASSWORD || label == KEY) {
      return label;
    }
    for (int end = words.size() - 1; end > 0 && label == NONE; end--) {
      Label inner = endOf(words.subList(0, end));
      label = inner == PASSWORD || inner == KEY ? DOUBTFUL : NONE;
    }
    return label != NONE && Collections.disjoint(words, HARMLESS_WORDS) ? label : NONE;
  }

  private static Label endOf(List<String> words) {
    String last = words.isEmpty() ? "" : words.get(words.size() - 1);
    if (last.isEmpty() || !TAILS.contains(tail(last))) {
      return NONE;
    }
    String lastTwo = words.size() > 1 ? words.get(words.size() - 2) + last : last;
    if (endsWithAny(lastTwo, PASSWORD_ENDINGS)) {
      return PASSWORD;
    } else if (endsWithAny(lastTwo, KEY_ENDINGS)) {
      return KEY;
    } else if (SHORT_FOR_PASSWORD.contains(last)) {
      return lastTwo.equals("pass") || lastTwo.equals("proxypass") ? DOUBTFUL : PASSWORD;
    }
    return DOUBTFUL_WORDS.contains(last) ? DOUBTFUL : NONE;
  }

  /** The words of a name in any case style, in lower case and without its numbers. */
  private static List<String> split(String name) {
    List<String> words = new ArrayList<>(2);
    int start = 0;
    for (int at = 0; at <= name.length(); at++) {
      boolean letter = at < name.length() && Character.isLetter(name.charAt(at));
      boolean hump =
          letter
              && at > start
              && Character.isUpperCase(name.charAt(at))
              && Character.isLowerCase(name.charAt(at - 1));
      if (!letter || hump) {
        if (at > start) {
          words.add(name.substring(start, at).toLowerCase(Locale.ROOT));
        }
        start = letter ? at : at + 1;
      }
    }
    return words;
  }

  private static String tail(String word) {
    int letters = word.charAt(word.length() - 1) < 0x80 ? 3 : 2;
    return word.substring(Math.max(0, word.length() - letters));
  }

  private static boolean endsWithAny(String name, List<String> endings) {
    for (String ending : endings) {
      if (name.endsWith(ending)) {
        return true;
      }
    }
    return false;
  }

  private static List<String> words(String spaced) {
    return List.of(spaced.split(" ", -1));
  }
}
