package dev.cairn.store.markdown.text;

import dev.cairn.files.Encoding;
import dev.cairn.files.RefusedFileException;
import dev.cairn.files.SafePaths;
import dev.cairn.files.TextFile;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A file's lines exactly as a person saved them. Each keeps its own ending, so that changing one
 * leaves the bytes of the others alone.
 */
public final class SavedText {
  public static final int MAX_BYTES = 32 << 20;

  private final Encoding encoding;
  private final String usualEnding;
  private final List<String> lines = new ArrayList<>();
  private final List<String> endings = new ArrayList<>();

  private SavedText(String text, Encoding encoding, String usualEnding) {
    this.encoding = encoding;
    this.usualEnding = usualEnding;
    int feed = -1;
    int carriageReturn = -1;
    for (int start = 0; start < text.length(); ) {
      feed = feed < start ? indexOrEnd(text, '\n', start) : feed;
      carriageReturn = carriageReturn < start ? indexOrEnd(text, '\r', start) : carriageReturn;
      int end = Math.min(feed, carriageReturn);
      String ending = endingAt(text, end);
      lines.add(text.substring(start, end));
      endings.add(ending);
      start = end + ending.length();
    }
  }

  /** A file's bytes; one that does not exist has none. */
  public static byte[] bytesOf(Path file) throws IOException {
    try {
      return SafePaths.readBytes(file, MAX_BYTES);
    } catch (NoSuchFileException e) {
      return new byte[0];
    }
  }

  public static SavedText read(Path file) throws IOException {
    return decode(file, bytesOf(file));
  }

  public static SavedText decode(Path file, byte[] bytes) throws RefusedFileException {
    TextFile decoded = TextFile.decode(file, bytes);
    return new SavedText(
        decoded.encoding().decode(bytes), decoded.encoding(), decoded.lineEnding());
  }

  public Encoding encoding() {
    return encoding;
  }

  /** The lines, without their endings. */
  public List<String> lines() {
    return Collections.unmodifiableList(lines);
  }

  /** The whole text, with line feeds. */
  public String text() {
    return String.join("\n", lines);
  }

  /** Puts {@code replacement} in place of the lines from {@code from} up to {@code to}. */
  public void replace(int from, int to, List<String> replacement) {
    if (from > 0 && endings.get(from - 1).isEmpty()) {
      endings.set(from - 1, usualEnding);
    }
    lines.subList(from, to).clear();
    endings.subList(from, to).clear();
    lines.addAll(from, replacement);
    endings.addAll(from, Collections.nCopies(replacement.size(), usualEnding));
  }

  public void insert(int at, List<String> added) {
    replace(at, at, added);
  }

  /** Adds lines at the end, after a blank one. */
  public void addBlock(List<String> block) {
    if (!lines.isEmpty() && !lines.get(lines.size() - 1).isBlank()) {
      insert(lines.size(), List.of(""));
    }
    insert(lines.size(), block);
  }

  /** Other text, saved in the way of this file. */
  public byte[] bytesOf(String text) {
    return new TextFile(text, encoding, usualEnding).bytes();
  }

  public byte[] bytes() {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < lines.size(); i++) {
      text.append(lines.get(i)).append(endings.get(i));
    }
    return encoding.encode(text.toString());
  }

  private static String endingAt(String text, int at) {
    if (at == text.length()) {
      return "";
    }
    return text.charAt(at) == '\n' ? "\n" : text.startsWith("\r\n", at) ? "\r\n" : "\r";
  }

  private static int indexOrEnd(String text, char c, int from) {
    int at = text.indexOf(c, from);
    return at < 0 ? text.length() : at;
  }
}
