package dev.cairn.domain.learning;

import static java.util.Objects.requireNonNull;

/**
 * How much a model is to read.
 *
 * @param budget tokens of passages at a time
 * @param limit tokens of passages in all
 */
public record LearningPlan(Material material, int budget, int limit) {
  public static final int DEFAULT_LIMIT = 30_000;

  public LearningPlan {
    requireNonNull(material, "material");
  }
}
