package dev.cairn.domain.knowledge.internal;

import dev.cairn.domain.history.internal.MinedLessons;
import dev.cairn.domain.memory.Effect;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryType;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.signal.SignalType;
import dev.cairn.domain.stage.Phase;
import dev.cairn.domain.stage.Stage;
import dev.cairn.domain.store.Config;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.trust.StagedEntry;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** How a stage becomes binding: only through a person. */
public final class StageChange {

  private static final double WORTH_ASKING = 0.5;
  private static final String MANUAL = "manual";

  private StageChange() {}

  /** The state to save once a person has confirmed {@code phase}. */
  public static Stage confirmed(Phase phase, Inventory inventory, Instant now) {
    Optional<Stage> agreeing = mined(inventory).filter(advice -> advice.phase() == phase);
    List<Stage.Evidence> evidence =
        new ArrayList<>(agreeing.map(Stage::evidence).orElse(List.of()));
    evidence.add(new Stage.Evidence(MANUAL, "confirmed by a person"));
    Map<String, ?> extras = inventory.memory().stage().orElse(Stage.INITIAL).extras();
    return new Stage(
        phase,
        1.0,
        Stage.Standing.CONFIRMED,
        evidence,
        List.of(phase.guidance().toString()),
        now,
        extras);
  }

  /** What history suggests, when it differs from the confirmed stage. */
  public static Optional<Stage> advice(Inventory inventory) {
    Phase current = inventory.stage().phase();
    return mined(inventory)
        .filter(advice -> advice.phase() != current && advice.confidence() >= WORTH_ASKING);
  }

  /** The item that puts that advice to a person, once for each confirmed stage. */
  public static Optional<StagedEntry> proposed(Inventory inventory) {
    Stage current = inventory.stage();
    boolean overridden = inventory.memory().config().flatMap(Config::stageOverride).isPresent();
    return advice(inventory)
        .filter(advice -> !overridden)
        .map(advice -> item(current, advice.phase()));
  }

  /** The phase that accepting an item confirms. The original tool's items name none. */
  public static Optional<Phase> askedBy(StagedEntry item, Inventory inventory) {
    if (item.phase().isEmpty()
        && item.draft().subject().equals(SignalType.STAGE_SIGNAL.spelling())) {
      return Optional.of(mined(inventory).orElse(inventory.stage()).phase());
    }
    return item.phase();
  }

  static Stage overridden(Phase phase) {
    List<Stage.Evidence> evidence =
        List.of(new Stage.Evidence(MANUAL, "stage.override in the config"));
    return new Stage(
        phase, 1.0, Stage.Standing.CONFIRMED, evidence, List.of(), Instant.EPOCH, Map.of());
  }

  private static Optional<Stage> mined(Inventory inventory) {
    return inventory.history().map(MinedLessons::stage);
  }

  private static StagedEntry item(Stage current, Phase advised) {
    String subject = "Stage: " + current.phase().spelling() + " → " + advised.spelling();
    String id = Ids.stable("mem", current.updatedAt(), subject, subject + current.updatedAt());
    Entry draft =
        Entry.builder(id, EntryType.DECISION, subject, current.updatedAt())
            .effect(Effect.REQUIRE_REVIEW)
            .build();
    String reason =
        Message.of("History suggests another stage; `cairn stage` shows the figures.").toString();
    return StagedEntry.pending(draft, id, reason, Optional.of(advised));
  }
}
