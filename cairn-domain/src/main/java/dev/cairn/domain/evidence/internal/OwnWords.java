package dev.cairn.domain.evidence.internal;

import dev.cairn.domain.repository.internal.SamplePaths;
import dev.cairn.domain.secret.internal.SafeNames;
import dev.cairn.domain.text.internal.Glob;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Tells what a project's people wrote from what is vendored, generated, translated or a fixture.
 */
final class OwnWords {
  private static final int LONGEST_FILE = 1 << 20;
  private static final int HEADER = 1000;
  private static final Pattern FOREIGN =
      Pattern.compile(
          "(?:^|/)(?:dist|vendor(?:ed)?|_vendor|node_modules|third[-_]?party|generated|versioned_docs|\\.yarn|\\.mvn)/"
              + "|[._-](?:min|generated|pb)\\.|(?:^|/)(?:mvnw|gradlew|licen[cs]e|notice|copying|code.of.conduct)[^/]*$");
  private static final Pattern GENERATED =
      Pattern.compile(
          "(?i)@generated|auto-?generated|(?:code|file(?: is| was)?|automatically) generated|generated (?:by|from|with).*do not (?:edit|modify)");
  private static final Pattern LANGUAGE =
      Pattern.compile(
          "(?<=^|[/._-])(?:ar|cn|de|es|fa|fr|hu|id|it|ja|jp|ko|kr|nl|pl|pt|ru|tr|tw|uk|vi|zh)(?:[-_][a-z]{2,4})?(?=/|\\.\\w+$)");

  private final Set<String> originals;

  OwnWords(Set<String> paths) {
    originals =
        paths.stream()
            .map(path -> path.toLowerCase(Locale.ROOT))
            .filter(path -> !LANGUAGE.matcher(path).find())
            .map(Glob::fileName)
            .collect(Collectors.toSet());
  }

  /** A folder of templates is a sample to a manifest, but often holds the code that fills them. */
  boolean mayBeIn(String path) {
    String lower = path.toLowerCase(Locale.ROOT);
    return !FOREIGN.matcher(lower).find()
        && !SamplePaths.isSample(path.replace("templates/", ""))
        && !isTranslation(lower)
        && SafeNames.isSafe(path);
  }

  static boolean areIn(String text) {
    return text.length() <= LONGEST_FILE
        && !GENERATED.matcher(text).region(0, Math.min(HEADER, text.length())).find();
  }

  /** A project that writes in one language only keeps its documents, whichever that is. */
  private boolean isTranslation(String path) {
    Matcher language = LANGUAGE.matcher(path);
    return language.find()
        && originals.contains(Glob.fileName(language.replaceAll("").replaceFirst("[._-]\\.", ".")));
  }
}
