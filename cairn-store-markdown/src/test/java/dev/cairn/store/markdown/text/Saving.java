package dev.cairn.store.markdown.text;

import java.nio.charset.Charset;

/** The ways in which people's editors save the same text. */
public enum Saving {
  PLAIN("UTF-8", "", "\n"),
  WINDOWS("UTF-8", "", "\r\n"),
  OLD_MAC("UTF-8", "", "\r"),
  WITH_BOM("UTF-8", "\uFEFF", "\r\n"),
  UTF_16("UTF-16LE", "\uFEFF", "\r\n"),
  UTF_16_BIG_ENDIAN("UTF-16BE", "\uFEFF", "\n"),
  GBK("GBK", "", "\r\n");

  private final String charset;
  private final String mark;
  private final String ending;

  Saving(String charset, String mark, String ending) {
    this.charset = charset;
    this.mark = mark;
    this.ending = ending;
  }

  public byte[] bytes(String text) {
    return (mark + text.replace("\n", ending)).getBytes(Charset.forName(charset));
  }
}
