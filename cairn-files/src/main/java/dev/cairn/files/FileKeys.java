package dev.cairn.files;

import dev.cairn.domain.memory.internal.Ids;
import java.net.URI;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/**
 * Turns ids into safe file names, and names into paths. A name is handled as its <em>key</em>, the
 * way a URI spells it, because under {@code LC_ALL=C} a URI is the JVM's only route to a file whose
 * name is not ASCII.
 */
public final class FileKeys {

  private static final int LONGEST_STEM_BYTES = 200;
  private static final int SHORTENED_STEM = 40;

  private FileKeys() {}

  /** The key of the file for an id or a domain: that text if it is harmless, else a likeness. */
  public static String keyFor(String id, String extension) {
    StringBuilder stem = new StringBuilder();
    id.codePoints().map(c -> isHarmless(c) ? c : '_').forEach(stem::appendCodePoint);
    if (id.contentEquals(stem) && isUsable(id)) {
      return URLEncoder.encode(id, StandardCharsets.UTF_8) + extension;
    }
    String likeness = stem.toString().replaceAll("[^\\w-]", "_");
    return likeness.substring(0, Math.min(likeness.length(), SHORTENED_STEM))
        + "_"
        + Long.toHexString(Ids.hash(id))
        + extension;
  }

  public static String keyOf(Path file) {
    String name = file.getFileName().toString();
    for (int i = 0; i < name.length(); i++) {
      if (name.charAt(i) >= 0x80 || name.charAt(i) == '%') {
        String uri = withoutFinalSlash(file.toUri());
        return uri.substring(uri.lastIndexOf('/') + 1);
      }
    }
    return name;
  }

  public static Path resolve(Path folder, String key) {
    return key.indexOf('%') < 0
        ? folder.resolve(key)
        : Path.of(URI.create(withoutFinalSlash(folder.toUri()) + "/" + key));
  }

  public static String nameOf(String key) {
    return URLDecoder.decode(key.replace("+", "%2B"), StandardCharsets.UTF_8);
  }

  public static String stemOf(String name) {
    return name.substring(0, name.lastIndexOf('.'));
  }

  private static boolean isHarmless(int c) {
    return Character.isLetterOrDigit(c) || c == '_' || c == '-' || c == '.';
  }

  /** Not hidden, not too long, and no device on Windows. */
  private static boolean isUsable(String stem) {
    return !stem.isEmpty()
        && !stem.startsWith(".")
        && stem.getBytes(StandardCharsets.UTF_8).length <= LONGEST_STEM_BYTES
        && !stem.matches("(?i)(con|prn|aux|nul|com\\d|lpt\\d)(\\..*)?");
  }

  private static String withoutFinalSlash(URI uri) {
    String text = uri.toASCIIString();
    return text.endsWith("/") ? text.substring(0, text.length() - 1) : text;
  }
}
