package dev.cairn.files;

import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Tells GBK from Windows-1252, in bytes that are not Unicode. Both decode most of the same bytes,
 * and a file of Cairn's may have one word that is not ASCII. That is too little for statistical
 * detectors, which then take GBK for Cyrillic or Latin-1.
 */
final class CodePages {
  private static final char REPLACEMENT = '\uFFFD';

  /** No Western word has four accented letters in a row, and no text has a zero byte. */
  private static final Pattern NOT_WESTERN = Pattern.compile("[\\p{L}&&[^\\p{ASCII}]]{4}|\\x00");

  private CodePages() {}

  static Optional<Encoding> of(byte[] bytes) {
    String asUtf8 = Encoding.UTF_8.decode(bytes);
    if (Encoding.GBK.fits(bytes)
        && readsAsChinese(Encoding.GBK.decode(bytes))
        && !isMostlyUtf8(asUtf8)) {
      return Optional.of(Encoding.GBK);
    }
    boolean western =
        Encoding.WINDOWS_1252.fits(bytes)
            && !NOT_WESTERN.matcher(Encoding.WINDOWS_1252.decode(bytes)).find()
            && !isPartlyUtf8(asUtf8);
    return western ? Optional.of(Encoding.WINDOWS_1252) : Optional.empty();
  }

  /** Western text that is valid GBK gives lone ideographs: rare ones, or in the middle of words. */
  private static boolean readsAsChinese(String text) {
    int wide = 0;
    int odd = 0;
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) >= 0x80) {
        char before = i > 0 ? text.charAt(i - 1) : ' ';
        char after = i + 1 < text.length() ? text.charAt(i + 1) : ' ';
        wide++;
        odd += before < 0x80 && after < 0x80 && isOddAlone(before, text.charAt(i), after) ? 1 : 0;
      }
    }
    return odd * 2 < wide;
  }

  private static boolean isOddAlone(char before, char wide, char after) {
    byte[] code = String.valueOf(wide).getBytes(Encoding.GBK.charset());
    int lead = code[0] & 0xFF;
    boolean endsInLetter = Character.isLetter(code[code.length - 1]);
    // The rows of GB 2312 with its punctuation and its common ideographs.
    boolean common = lead >= 0xA1 && lead <= 0xD7 && code[code.length - 1] < 0;
    return common
        ? Character.isUpperCase(before) && Character.isUpperCase(after)
        : (endsInLetter && lead >= 0xC0) || Character.isLetter(before) || Character.isLetter(after);
  }

  /** UTF-8 with a few bad bytes may be valid GBK too, but would read as nonsense. */
  private static boolean isMostlyUtf8(String asUtf8) {
    return asUtf8.chars().filter(c -> c >= 0x800).map(c -> c == REPLACEMENT ? -1 : 1).sum() > 0;
  }

  /** Western text forms a UTF-8 sequence only by chance, and then one of a rare script. */
  private static boolean isPartlyUtf8(String asUtf8) {
    return asUtf8
        .chars()
        .anyMatch(c -> (c >= 0x80 && c < 0x180) || (c >= 0x2000 && c != REPLACEMENT));
  }
}
