package dev.cairn.domain.trust.internal;

import static dev.cairn.domain.trust.internal.RoutedMemory.draft;
import static dev.cairn.domain.trust.internal.RoutedMemory.rejection;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.signal.SignalType;
import dev.cairn.domain.trust.TrustPolicy;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PolicyRulesTest {
  private static final Entry KAFKA =
      draft("mem_1", rejection("Apache Kafka").domain("queue").reason("Too heavy"));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          type == 'rejection'                                    | true
          type != 'rejection'                                    | false
          scope == local                                         | true
          subject == "apache KAFKA"                              | true
          subject == 'Kafka'                                     | false
          domain == 'queue' and explained == true                | true
          domain == 'queue' AND affects_output == true           | false
          source.kind == 'conversation'                          | true
          signal_type == 'user-rejection'                        | true
          confidence == 'medium' AND confidence.level != 'high'  | true
          behavior_effect.type == 'avoid_suggestion'             | true
          """)
  void aRuleMatchesIfEachOfItsComparisonsHolds(String rule, boolean matches) {
    PolicyRules rules = writing(rule);

    assertThat(rules.problems()).isEmpty();
    assertThat(rules.covers(SignalType.USER_REJECTION, KAFKA)).isEqualTo(matches);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "scope = 'local' | joined by AND",
        "scope == 'local' OR type == 'debt' | joined by AND",
        "scope == 'local' AND | joined by AND",
        "colour == 'red' | Use one of: type, scope",
        "scope == 'lokal' | Use one of: local, global"
      })
  void aRuleThatDoesNotParseMatchesNothingAndIsReported(String rule, String remedy) {
    PolicyRules rules = writing(rule);

    assertThat(rules.covers(SignalType.USER_REJECTION, KAFKA)).isFalse();
    assertThat(rules.problems()).singleElement().asString().contains(rule, remedy);
  }

  @Test
  void aRuleUnderNeverAutoAsksForReviewAndTheDefaultProseIsNoProblem() {
    List<String> lines = List.of("stage CHANGE", "domain == 'queue'");
    PolicyRules rules = new PolicyRules(new TrustPolicy(List.of(), List.of(), lines));

    assertThat(rules.askingForReview(SignalType.USER_REJECTION, KAFKA))
        .map(Object::toString)
        .contains("The policy asks for review: domain == 'queue'");
    assertThat(rules.problems()).isEmpty();
    assertThat(new PolicyRules(TrustPolicy.DEFAULT).problems()).isEmpty();
  }

  private static PolicyRules writing(String rule) {
    return new PolicyRules(new TrustPolicy(List.of(rule), List.of(), List.of()));
  }
}
