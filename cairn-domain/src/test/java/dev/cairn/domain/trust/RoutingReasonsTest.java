package dev.cairn.domain.trust;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.Message;
import org.junit.jupiter.api.Test;

class RoutingReasonsTest {
  private static final Language MARKING = template -> "<" + template + ">";

  @Test
  void aStoredReasonIsTranslatedAgainAndOtherTextStaysAsItIs() {
    Message stored = RoutingReasons.recognise("It contradicts mem_1 (Kafka (hosted)).");

    assertThat(MARKING.say(stored)).isEqualTo("<It contradicts mem_1 (Kafka (hosted)).>");
    assertThat(stored.template()).isEqualTo("It contradicts {0} ({1}).");
    assertThat(RoutingReasons.recognise("Ask {0} first")).hasToString("Ask {0} first");
  }
}
