package dev.cairn.domain.memory.internal;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.PlainWords;
import dev.cairn.domain.text.internal.Text;
import java.util.List;
import java.util.Locale;

/** The names that group entries. A domain names a view's file, so new ones are checked. */
public final class Domains {

  private static final int MAX_LENGTH = 64;

  private Domains() {}

  /** The domain that a user's text names; no text means the unknown one. */
  public static String parse(String text) {
    String name = Text.normalize(text).strip().toLowerCase(Locale.ROOT).replace(' ', '-');
    if (name.isEmpty()) {
      return Entry.UNKNOWN_DOMAIN;
    }
    if (!isWellFormed(name)) {
      throw CairnException.refused(
          Message.of(
              "\"{0}\" is not a domain. Use up to 64 letters, digits and hyphens, as in api-layer.",
              Text.excerpt(text, MAX_LENGTH)));
    }
    return name;
  }

  public static boolean isWellFormed(String name) {
    return !name.isEmpty()
        && name.length() <= MAX_LENGTH
        && Character.isLetterOrDigit(name.codePointAt(0))
        && name.codePoints().allMatch(c -> Character.isLetterOrDigit(c) || c == '-' || c == '_');
  }

  /** Whether two may be one domain, as {@code messaging} and {@code message-queue} may. */
  public static boolean overlap(String one, String other) {
    return one.equalsIgnoreCase(other)
        || one.equals(Entry.UNKNOWN_DOMAIN)
        || other.equals(Entry.UNKNOWN_DOMAIN)
        || (!stems(one).isEmpty() && stems(other).containsAll(stems(one)))
        || (!stems(other).isEmpty() && stems(one).containsAll(stems(other)));
  }

  private static List<String> stems(String domain) {
    return Lists.map(PlainWords.of(domain), OptionNames::stemOf);
  }
}
