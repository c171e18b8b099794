package dev.cairn.domain.memory.internal;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Locale;

/**
 * Makes the ids of records: {@code PREFIX_DATE_SLUG_SUFFIX}, in ASCII, because an id is a file
 * name. The suffix keeps ids apart across branches, and the slug is short because every reply pays
 * for it in tokens.
 */
public final class Ids {

  private static final int SLUG_LENGTH = 20;
  private static final int SUFFIX_LENGTH = 7;
  private static final long SUFFIXES = 78_364_164_096L; // 36 to the power of SUFFIX_LENGTH

  private static final int LONGEST_NAME = 40;
  private static final String LAYER_MARK = "::";

  private Ids() {}

  /** An id whose suffix comes from {@code entropy}, which should be random. */
  public static String unique(String prefix, Instant when, String subject, long entropy) {
    String suffix = Long.toString(Math.floorMod(entropy, SUFFIXES), Character.MAX_RADIX);
    String date = LocalDate.ofInstant(when, ZoneOffset.UTC).toString().replace('-', '_');
    String padding = "0".repeat(SUFFIX_LENGTH - suffix.length());
    return prefix + "_" + date + "_" + slug(subject) + padding + suffix;
  }

  /** An id that is the same on every machine that has the same {@code key}. */
  public static String stable(String prefix, Instant when, String subject, String key) {
    return unique(prefix, when, subject, hash(key));
  }

  /** A stable id for what has no date. */
  public static String undated(String prefix, String subject, String key) {
    return stable(prefix, Instant.EPOCH, subject, key).replaceFirst("_1970_01_01", "");
  }

  /** The id under which a layer's entry is served. */
  public static String inLayer(String layer, String id) {
    return layer + LAYER_MARK + id;
  }

  /** The layer that an id names, or empty for one of the project's own. */
  public static String layerOf(String id) {
    int end = id.indexOf(LAYER_MARK);
    return end > 0 && isName(id.substring(0, end)) ? id.substring(0, end) : "";
  }

  /** The id under which its own layer stores an entry. */
  public static String withoutLayer(String id) {
    return layerOf(id).isEmpty() ? id : id.substring(id.indexOf(LAYER_MARK) + LAYER_MARK.length());
  }

  /** Whether a layer or a source can be called so. */
  public static boolean isName(String name) {
    boolean word = !name.isEmpty() && name.length() <= LONGEST_NAME;
    for (int at = 0; word && at < name.length(); at++) {
      char c = name.charAt(at);
      word = (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '-';
    }
    return word;
  }

  /** FNV-1a, which unlike a JDK digest costs nothing at start-up. */
  public static long hash(String key) {
    long hash = 0xcbf29ce484222325L;
    for (int i = 0; i < key.length(); i++) {
      hash = (hash ^ key.charAt(i)) * 0x100000001b3L;
    }
    return hash;
  }

  /** The subject's first ASCII words, each followed by an underscore. */
  private static String slug(String subject) {
    StringBuilder slug = new StringBuilder();
    StringBuilder word = new StringBuilder();
    String text = subject.toLowerCase(Locale.ROOT) + " ";
    for (int i = 0; i < text.length() && slug.length() + word.length() <= SLUG_LENGTH; i++) {
      char c = text.charAt(i);
      if (c < 0x80 && Character.isLetterOrDigit(c)) {
        word.append(c);
      } else if (!word.isEmpty()) {
        slug.append(word).append('_');
        word.setLength(0);
      }
    }
    return slug.toString();
  }
}
