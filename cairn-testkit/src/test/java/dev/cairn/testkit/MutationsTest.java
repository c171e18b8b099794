package dev.cairn.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class MutationsTest {
  private static final List<String> SAMPLES = List.of("name: shop\nitems:\n  - 😀\n");

  @Test
  void theInputsVaryButAreTheSameInEveryRun() {
    List<String> first = new ArrayList<>();
    List<String> second = new ArrayList<>();

    Mutations.ofTexts(200, SAMPLES, first::add);
    Mutations.ofTexts(200, SAMPLES, second::add);

    assertThat(first.subList(0, 200)).isEqualTo(second.subList(0, 200));
    assertThat(Set.copyOf(first)).hasSizeGreaterThan(150);
  }

  @Test
  void aCrashIsReportedWithItsInput() {
    assertThatThrownBy(() -> Mutations.ofTexts(200, List.of("1234"), Integer::parseInt))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("of seed")
        .hasMessageContaining("{\"input\":")
        .hasCauseInstanceOf(NumberFormatException.class);
  }

  @Test
  void bytesStopBeingText() {
    assertThatThrownBy(
            () ->
                Mutations.ofBytes(
                    200,
                    List.of("plain".getBytes(UTF_8)),
                    bytes -> UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes))))
        .hasMessageContaining("Base64");
  }
}
