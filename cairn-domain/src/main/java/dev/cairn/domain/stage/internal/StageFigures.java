package dev.cairn.domain.stage.internal;

import dev.cairn.domain.stage.Phase;
import dev.cairn.domain.stage.Stage;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/**
 * What Git shows of a project's stage.
 *
 * @param recentCommits those of the 30 days up to the latest commit
 * @param monthlyCommits the mean over the project's life
 * @param dependencyChurn the share of recent changes that added or removed a dependency
 * @param newFiles the share of recently changed files that were new
 * @param contributors the authors of the 90 days up to it
 */
public record StageFigures(
    Instant at,
    double ageInMonths,
    int recentCommits,
    double monthlyCommits,
    double dependencyChurn,
    double newFiles,
    int contributors) {

  /**
   * The first rule that fits decides.
   *
   * @param cutShort whether older history is missing, which makes any project look young
   */
  public Stage advise(boolean cutShort) {
    double trend = monthlyCommits == 0 ? 1 : recentCommits / monthlyCommits;
    if (!cutShort) {
      if (ageInMonths < 6 && dependencyChurn > 0.3) {
        return advise(Phase.EXPLORATION, 0.6);
      }
      if (trend > 1.2 && dependencyChurn < 0.15) {
        return advise(Phase.GROWTH, 0.65);
      }
      if (trend < 0.5 && ageInMonths > 24) {
        return advise(Phase.MAINTENANCE, 0.55);
      }
      if (newFiles < 0.15 && ageInMonths > 18) {
        return advise(Phase.MATURITY, 0.6);
      }
    }
    return advise(Stage.INITIAL.phase(), Stage.INITIAL.confidence());
  }

  private Stage advise(Phase phase, double confidence) {
    List<Stage.Evidence> evidence =
        Stream.of(
                "age in months: " + (int) ageInMonths,
                "commits in the last 30 days: "
                    + recentCommits
                    + " (monthly mean "
                    + Math.round(monthlyCommits)
                    + ")",
                "dependency churn: " + percent(dependencyChurn) + " of recent changes",
                "new files: " + percent(newFiles) + " of recently changed files",
                "contributors in the last 90 days: " + contributors)
            .map(figure -> new Stage.Evidence("git", figure))
            .toList();
    return Stage.advisory(phase, confidence, evidence, at);
  }

  private static String percent(double share) {
    return Math.round(100 * share) + "%";
  }
}
