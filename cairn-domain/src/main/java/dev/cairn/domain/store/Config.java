package dev.cairn.domain.store;

import dev.cairn.domain.stage.Phase;
import dev.cairn.domain.trust.TrustPolicy;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A project's settings.
 *
 * @param created the month in which the project started, as {@code YYYY-MM}, or empty
 * @param stageOverride a phase that is served instead of the inferred one
 * @param commitViews whether the views are tracked by Git, so that only writes may refresh them
 * @param hooksOff the hook events that are switched off, by their keys under {@code hooks}
 * @param extras keys of the stored config that Cairn does not use
 */
public record Config(
    String name,
    String created,
    List<String> domains,
    TrustPolicy policy,
    Optional<Phase> stageOverride,
    boolean commitViews,
    Set<String> hooksOff,
    Map<String, ?> extras) {

  public Config {
    domains = List.copyOf(domains);
    hooksOff = Set.copyOf(hooksOff);
  }

  /** The settings of a new project. */
  public static Config initial(String name, String created, List<String> domains) {
    return new Config(
        name, created, domains, TrustPolicy.DEFAULT, Optional.empty(), false, Set.of(), Map.of());
  }
}
