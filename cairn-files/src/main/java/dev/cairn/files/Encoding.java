package dev.cairn.files;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** The encodings in which people's editors save text. */
public enum Encoding {
  UTF_8("UTF-8", ""),
  UTF_8_WITH_BOM("UTF-8", "\uFEFF"),
  UTF_16LE("UTF-16LE", "\uFEFF"),
  UTF_16BE("UTF-16BE", "\uFEFF"),
  /** Read and written as GB 18030, which extends GBK to all of Unicode. */
  GBK("GB18030", "");

  private static final char REPLACEMENT = '\uFFFD';

  private final String charsetName;
  private final String mark;

  Encoding(String charsetName, String mark) {
    this.charsetName = charsetName;
    this.mark = mark;
  }

  /** The charset, which neither writes nor skips a byte order mark. */
  public Charset charset() {
    return Charset.forName(charsetName);
  }

  /** What a file's first bytes announce; without a sign, UTF-8. */
  public static Encoding announcedBy(byte[] head) {
    if (head.length < 2) {
      return UTF_8;
    }
    int first = head[0] & 0xFF;
    int second = head[1] & 0xFF;
    if ((first == 0xFF && second == 0xFE) || (first != 0 && second == 0)) {
      return UTF_16LE;
    } else if ((first == 0xFE && second == 0xFF) || (first == 0 && second != 0)) {
      return UTF_16BE;
    }
    return first == 0xEF && second == 0xBB && head.length > 2 && head[2] == (byte) 0xBF
        ? UTF_8_WITH_BOM
        : UTF_8;
  }

  byte[] encode(String text) {
    return (mark + text).getBytes(charset());
  }

  /** The text without its byte order mark, or null if the bytes are not in this encoding. */
  @Nullable String decode(byte[] bytes) {
    String text = new String(bytes, charset());
    if (text.indexOf(REPLACEMENT) >= 0 && !isWellFormed(bytes)) {
      return null;
    }
    if (this == GBK && (!readsAsChinese(text) || isDamagedUtf8(bytes))) {
      return null;
    }
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }

  private boolean isWellFormed(byte[] bytes) {
    try {
      charset().newDecoder().decode(ByteBuffer.wrap(bytes));
      return true;
    } catch (CharacterCodingException e) {
      return false;
    }
  }

  /** Latin-1 is often valid GBK too, but then gives lone ideographs in the middle of words. */
  private static boolean readsAsChinese(String text) {
    int wide = 0;
    int insideWords = 0;
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) >= 0x80) {
        char before = i > 0 ? text.charAt(i - 1) : ' ';
        char after = i + 1 < text.length() ? text.charAt(i + 1) : ' ';
        boolean alone = before < 0x80 && after < 0x80;
        wide++;
        insideWords += alone && (Character.isLetter(before) || Character.isLetter(after)) ? 1 : 0;
      }
    }
    return insideWords * 2 < wide;
  }

  /** UTF-8 with a few bad bytes may be valid GBK too, but would read as nonsense. */
  private static boolean isDamagedUtf8(byte[] bytes) {
    String text = new String(bytes, StandardCharsets.UTF_8);
    int balance = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c >= 0x800) {
        balance += c == REPLACEMENT ? -1 : 1;
      }
    }
    return balance > 0;
  }
}
