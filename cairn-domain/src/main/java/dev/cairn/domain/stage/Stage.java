package dev.cairn.domain.stage;

import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Spelled;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/**
 * A phase with the evidence for it. Cairn only advises; a person confirms.
 *
 * @param guidance advice that was stored with the stage; the phase has its own besides
 * @param extras keys of the stored state that Cairn does not use
 */
public record Stage(
    Phase phase,
    double confidence,
    Standing standing,
    List<Evidence> evidence,
    List<String> guidance,
    Instant updatedAt,
    Map<String, ?> extras) {

  /** The stage of a project about which nothing is known. */
  public static final Stage INITIAL = advisory(Phase.GROWTH, 0.4, List.of(), Instant.EPOCH);

  /** Whether a person has agreed with the phase. */
  public enum Standing implements Spelled {
    ADVISORY,
    CONFIRMED
  }

  /** One observation; {@code source} is {@code git}, {@code conversation} or {@code manual}. */
  public record Evidence(String source, String signal) {}

  public Stage {
    evidence = List.copyOf(evidence);
    guidance = List.copyOf(guidance);
  }

  public static Stage advisory(
      Phase phase, double confidence, List<Evidence> evidence, Instant at) {
    return new Stage(phase, confidence, Standing.ADVISORY, evidence, List.of(), at, Map.of());
  }

  public boolean isConfirmed() {
    return standing == Standing.CONFIRMED;
  }

  /** How an agent should weigh changes. A guess gives no orders, so only a confirmed stage does. */
  public Message advice() {
    return isConfirmed() ? phase.guidance() : Message.of("Only a guess; it limits nothing.");
  }

  /** The guidance that was stored with the stage, once a person has confirmed it. */
  public List<String> bindingGuidance() {
    return isConfirmed() ? guidance : List.of();
  }
}
