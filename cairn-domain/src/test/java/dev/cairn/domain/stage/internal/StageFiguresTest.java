package dev.cairn.domain.stage.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.stage.Phase;
import dev.cairn.domain.stage.Stage;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StageFiguresTest {
  @ParameterizedTest
  @CsvSource({
    "3, 40, 40, 0.4, 0.5, EXPLORATION, 0.6",
    "12, 60, 40, 0.1, 0.3, GROWTH, 0.65",
    "30, 35, 40, 0.1, 0.1, MATURITY, 0.6",
    "30, 5, 40, 0.1, 0.1, MAINTENANCE, 0.55",
    "12, 35, 40, 0.2, 0.3, GROWTH, 0.4"
  })
  void theFirstRuleThatFitsDecides(
      double months,
      int recent,
      double mean,
      double churn,
      double newFiles,
      Phase phase,
      double confidence) {
    Stage stage =
        new StageFigures(Instant.EPOCH, months, recent, mean, churn, newFiles, 2).advise(false);

    assertThat(stage.phase()).isEqualTo(phase);
    assertThat(stage.confidence()).isEqualTo(confidence);
  }

  @Test
  void aShallowCloneIsNotTakenForAYoungProject() {
    Stage stage = new StageFigures(Instant.EPOCH, 0, 1, 1, 1, 1, 1).advise(true);

    assertThat(stage.phase()).isEqualTo(Stage.INITIAL.phase());
    assertThat(stage.confidence()).isEqualTo(Stage.INITIAL.confidence());
  }

  @Test
  void botsAndFormerAuthorsAreNoContributors() {
    Instant now = Instant.parse("2025-01-01T00:00:00Z");
    Activity activity = new Activity();
    activity.noteCommit(now.minus(Duration.ofDays(100)), "former@example.com");
    activity.noteCommit(now, "dependabot[bot]@example.com");
    activity.noteCommit(now, "author@example.com");
    activity.noteCommit(now, "author@example.com");

    assertThat(activity.figures().contributors()).isEqualTo(1);
  }

  @Test
  void ageAndTrendAreThoseOfTheLatestCommitHoweverLongAgoThatWas() {
    Instant start = Instant.parse("2010-01-01T00:00:00Z");
    Activity activity = new Activity();
    for (int day = 0; day <= 900; day += 10) {
      activity.noteCommit(start.plus(Duration.ofDays(day)), "author@example.com");
    }

    assertThat(activity.figures().ageInMonths()).isEqualTo(30);
    assertThat(activity.figures().recentCommits()).isEqualTo(4);
  }

  @Test
  void onlyAConfirmedStageGivesGuidance() {
    List<String> stored = List.of("Add nothing new");
    Stage guess =
        new Stage(
            Phase.MAINTENANCE,
            0.55,
            Stage.Standing.ADVISORY,
            List.of(),
            stored,
            Instant.EPOCH,
            Map.of());
    Stage confirmed =
        new Stage(
            Phase.MAINTENANCE,
            1,
            Stage.Standing.CONFIRMED,
            List.of(),
            stored,
            Instant.EPOCH,
            Map.of());

    assertThat(guess.advice()).hasToString("Only a guess; it limits nothing.");
    assertThat(guess.bindingGuidance()).isEmpty();
    assertThat(confirmed.advice()).isEqualTo(Phase.MAINTENANCE.guidance());
    assertThat(confirmed.bindingGuidance()).isEqualTo(stored);
  }
}
