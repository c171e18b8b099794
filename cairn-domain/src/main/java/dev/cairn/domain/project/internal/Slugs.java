package dev.cairn.domain.project.internal;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Glob;
import dev.cairn.domain.text.internal.Text;
import java.text.Normalizer;
import java.util.Collection;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;

/** The names of home folders. New ones are ASCII, so that they open in any locale. */
public final class Slugs {
  private static final int NEW_LENGTH = 40;
  private static final int MAX_LENGTH = 200;
  private static final int HASH_LENGTH = 4;
  private static final String NOT_IN_A_FILE_NAME = "/\\:*?\"<>|";
  private static final Set<String> WINDOWS_DEVICES = Set.of("con", "prn", "aux", "nul");

  private Slugs() {}

  /**
   * A slug that reads like the name, or else like the folder, and is not {@code taken} in any
   * letter case. A second {@code app} is told apart by its parent folder, as in {@code b-app}.
   */
  public static String choose(String name, String path, Collection<String> taken) {
    Set<String> used = new HashSet<>();
    taken.forEach(slug -> used.add(slug.toLowerCase(Locale.ROOT)));
    String base = base(name, Glob.fileName(Glob.cleanPath(path)));
    String parent = words(Glob.folderName(path));
    String slug = used.contains(base) && !parent.isEmpty() ? parent + "-" + base : base;
    for (int number = 2; used.contains(slug); number++) {
      slug = base + "-" + number;
    }
    return slug;
  }

  /** Whether the slug names one folder, on every system. It need not be ASCII. */
  public static boolean isSafe(String slug) {
    for (int i = 0; i < slug.length(); i++) {
      char c = slug.charAt(i);
      if (Text.isControl(c) || NOT_IN_A_FILE_NAME.indexOf(c) >= 0) {
        return false;
      }
    }
    return !slug.isEmpty()
        && slug.length() <= MAX_LENGTH
        && slug.equals(slug.strip())
        && !slug.endsWith(".")
        && !isWindowsDevice(slug);
  }

  /** The slug itself, or a refusal when it is not {@linkplain #isSafe safe}. */
  public static String requireSafe(String slug) {
    if (!isSafe(slug)) {
      throw CairnException.refused(
          Message.of(
              "\"{0}\" is not a project's slug. `cairn status --all` lists them.",
              Text.excerpt(slug, NEW_LENGTH)));
    }
    return slug;
  }

  private static String base(String name, String folderName) {
    String words = words(words(name).isEmpty() ? folderName : name);
    if (words.isEmpty()) {
      String hash = Long.toHexString(Ids.hash(name) | Long.MIN_VALUE);
      return "project-" + hash.substring(hash.length() - HASH_LENGTH);
    }
    return isWindowsDevice(words) ? words + "-project" : words;
  }

  /** The ASCII words of the text, without accents, joined by hyphens. */
  private static String words(String text) {
    String words =
        Normalizer.normalize(text, Normalizer.Form.NFKD)
            .toLowerCase(Locale.ROOT)
            .replaceAll("\\p{M}", "")
            .replaceAll("[^a-z0-9]+", " ")
            .strip();
    return words.substring(0, Math.min(words.length(), NEW_LENGTH)).strip().replace(' ', '-');
  }

  /** Whether Windows keeps this name for a device, so that no file can have it. */
  public static boolean isWindowsDevice(String slug) {
    int dot = slug.indexOf('.');
    String stem = (dot < 0 ? slug : slug.substring(0, dot)).toLowerCase(Locale.ROOT);
    boolean port = stem.startsWith("com") || stem.startsWith("lpt");
    return WINDOWS_DEVICES.contains(stem)
        || (port && stem.length() == 4 && Character.isDigit(stem.charAt(3)));
  }
}
