package dev.cairn.domain.store;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.stage.Phase;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Text;
import dev.cairn.domain.trust.TrustPolicy;
import java.time.YearMonth;
import java.time.format.DateTimeParseException;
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

  /** The month that a user's text names, as {@code YYYY-MM}. */
  public static String parseMonth(String text) {
    try {
      return YearMonth.parse(text.strip()).toString();
    } catch (DateTimeParseException e) {
      throw CairnException.refused(
          Message.of("\"{0}\" is not a month. Write it as 2025-03.", Text.excerpt(text, 40)));
    }
  }
}
