package dev.cairn.git;

import java.nio.charset.StandardCharsets;

/** Turns a file's bytes into text. PowerShell saves redirected output as UTF-16, so that counts. */
public final class FileText {
  /** As far as Git looks for a zero byte. */
  private static final int SNIFFED_BYTES = 8000;

  private FileText() {}

  /** The text without a byte order mark, and with a bare line feed at the end of each line. */
  public static String decode(byte[] content) {
    String text =
        new String(content, isUtf16(content) ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8);
    return (text.startsWith("\uFEFF") ? text.substring(1) : text).replace("\r\n", "\n");
  }

  public static boolean isBinary(byte[] content) {
    for (int i = 0; i < Math.min(content.length, SNIFFED_BYTES); i++) {
      if (content[i] == 0) {
        return !isUtf16(content);
      }
    }
    return false;
  }

  private static boolean isUtf16(byte[] content) {
    int mark = content.length < 2 ? 0 : (content[0] & 0xFF) << 8 | (content[1] & 0xFF);
    return mark == 0xFFFE || mark == 0xFEFF;
  }
}
