package dev.cairn.sources.evidence.prose;

import dev.cairn.domain.evidence.Passage;
import dev.cairn.domain.evidence.internal.PassageReader;
import java.util.List;
import java.util.regex.Pattern;

/** The lines of a changelog, each under its release and its kind of change. */
public final class Changelogs implements PassageReader {
  private static final Pattern PATHS =
      Pattern.compile(
          "(?i)(?:^|/)(?:change_?log|changes|history|news|release[-_]?notes|releases)[^/.]*(?:\\.(?:md|mdx|rst|adoc|txt))?$"
              + "|(?:^|/)(?:changelogs?|release[-_]?notes|releases)/.+\\.(?:md|mdx|rst|adoc)$");

  static boolean isFor(String path) {
    return PATHS.matcher(path).find();
  }

  @Override
  public boolean reads(String path) {
    return isFor(path);
  }

  @Override
  public List<Passage> read(String path, String text) {
    return Paragraphs.of(path, text).stream()
        .map(
            it -> Passage.inFile(Passage.Source.CHANGELOG, path, it.line(), it.under(2), it.text()))
        .toList();
  }
}
