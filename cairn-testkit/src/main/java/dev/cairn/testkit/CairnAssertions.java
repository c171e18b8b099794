package dev.cairn.testkit;

import dev.cairn.domain.recall.ContextReply;
import dev.cairn.ports.result.SignalResult;

/**
 * Assertions that speak of entries and trust. They can be imported beside AssertJ's own.
 *
 * <pre>{@code
 * assertThat(memory.signal(report)).wasWritten();
 * assertThat(memory.context(request)).ranksFirst("Kafka").explains("Kafka", "Nobody can run it");
 * }</pre>
 */
public final class CairnAssertions {
  private CairnAssertions() {}

  public static ContextAssert assertThat(ContextReply reply) {
    return new ContextAssert(reply);
  }

  public static SignalAssert assertThat(SignalResult result) {
    return new SignalAssert(result);
  }
}
