package dev.cairn.domain.repository.internal;

import java.util.regex.Pattern;

/** Which files a project keeps to show or to try out its product, and not to build it. */
public final class SamplePaths {
  private static final Pattern SAMPLE =
      Pattern.compile(
          "(?i)(?:^|/)(?:(?:[^/]*[-_])?(?:fixture|example|sample|playground)s?(?:[-_][^/]*)?"
              + "|demos?|sandbox|templates?|template-[^/]+|__tests__|test-?data|test-?cases|archetype-resources"
              + "|(?:tests?|specs?|e2e|assets|src/it)/(?!requirements/)[^/]+)/");

  private SamplePaths() {}

  /**
   * A manifest right inside {@code tests/} lists the project's tools; one further down is input.
   */
  public static boolean isSample(String path) {
    return SAMPLE.matcher(path).find();
  }
}
