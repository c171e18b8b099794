package dev.cairn.files;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The encodings in which people's editors save text. Bytes become text here and nowhere else. */
public enum Encoding {
  UTF_8("UTF-8", ""),
  UTF_8_WITH_BOM("UTF-8", "\uFEFF"),
  UTF_16LE("UTF-16LE", "\uFEFF"),
  UTF_16BE("UTF-16BE", "\uFEFF"),
  UNMARKED_UTF_16LE("UTF-16LE", ""),
  UNMARKED_UTF_16BE("UTF-16BE", ""),
  /** Read and written as GB 18030, which extends GBK to all of Unicode. */
  GBK("GB18030", ""),
  WINDOWS_1252("windows-1252", ""),
  /** Latin-1, which carries the bytes of any other encoding through unchanged. */
  UNKNOWN("ISO-8859-1", "");

  private final String charsetName;
  private final String mark;

  Encoding(String charsetName, String mark) {
    this.charsetName = charsetName;
    this.mark = mark;
  }

  /** What a file's first bytes announce; without a sign, UTF-8. */
  public static Encoding announcedBy(byte[] head) {
    for (Encoding marked : List.of(UTF_8_WITH_BOM, UTF_16LE, UTF_16BE)) {
      byte[] mark = marked.encode("");
      if (Arrays.equals(head, 0, Math.min(head.length, mark.length), mark, 0, mark.length)) {
        return marked;
      }
    }
    if (head.length < 2 || (head[0] == 0) == (head[1] == 0)) {
      return UTF_8;
    }
    return head[0] == 0 ? UNMARKED_UTF_16BE : UNMARKED_UTF_16LE;
  }

  /** The encoding that the bytes are in, if it is a known one. */
  static Optional<Encoding> of(byte[] bytes) {
    Encoding announced = announcedBy(bytes);
    if (announced.fits(bytes)) {
      return Optional.of(announced);
    }
    return announced == UTF_8 ? CodePages.of(bytes) : Optional.empty();
  }

  /** Whether nothing in the bytes says which encoding this is, so that a reader has to guess. */
  public boolean isCodePage() {
    return this == GBK || this == WINDOWS_1252;
  }

  /** The charset, which neither writes nor skips a byte order mark. */
  public Charset charset() {
    return Charset.forName(charsetName);
  }

  /** Whether the bytes are well formed in this encoding. */
  public boolean fits(byte[] bytes) {
    CharsetDecoder decoder = charset().newDecoder();
    ByteBuffer in = ByteBuffer.wrap(bytes);
    CharBuffer discarded = CharBuffer.allocate(Math.min(bytes.length + 1, 8192));
    CoderResult result = CoderResult.OVERFLOW;
    while (result.isOverflow()) {
      result = decoder.decode(in, discarded.clear(), true);
    }
    return !result.isError();
  }

  /** The text without its byte order mark. Bytes that do not {@link #fits fit} become U+FFFD. */
  public String decode(byte[] bytes) {
    String text = new String(bytes, charset());
    return text.startsWith(mark) ? text.substring(mark.length()) : text;
  }

  /** The bytes of the text: UTF-8 if a code page lacks a character, or would not be recognised. */
  public byte[] encode(String text) {
    byte[] bytes = (mark + text).getBytes(charset());
    boolean misread =
        isCodePage() && of(bytes).filter(found -> found.decode(bytes).equals(text)).isEmpty();
    return misread ? UTF_8.encode(text) : bytes;
  }
}
