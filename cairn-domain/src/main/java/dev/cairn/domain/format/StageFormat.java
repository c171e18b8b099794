package dev.cairn.domain.format;

import dev.cairn.domain.stage.Phase;
import dev.cairn.domain.stage.Stage;
import dev.cairn.domain.text.Tree;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** A project's state, which is its stage, as a tree. */
public final class StageFormat {

  private StageFormat() {}

  /**
   * Reads the state.
   *
   * @throws MalformedRecord if the tree is no state
   */
  public static Stage read(Map<String, ?> tree) {
    return read(new Fields(tree));
  }

  static Stage read(Fields state) {
    Fields stage = state.child("stage", "phase");
    return new Stage(
        stage.choice("phase", Phase.values(), Stage.INITIAL.phase()),
        stage.number("confidence", Stage.INITIAL.confidence()),
        stage.choice("status", Stage.Standing.values(), Stage.Standing.ADVISORY),
        stage.list("evidence", "signal").stream()
            .map(item -> new Stage.Evidence(item.text("source", "manual"), item.text("signal")))
            .toList(),
        stage.texts("guidance"),
        stage.time("last_updated").orElse(Instant.EPOCH),
        state.unread());
  }

  public static Tree write(Stage stage) {
    List<Tree> evidence =
        stage.evidence().stream()
            .map(item -> new Tree().put("source", item.source()).put("signal", item.signal()))
            .toList();
    return new Tree()
        .put(
            "stage",
            new Tree()
                .put("phase", stage.phase())
                .put("confidence", stage.confidence())
                .put("status", stage.standing())
                .put("evidence", evidence)
                .put("guidance", stage.guidance())
                .put("last_updated", stage.updatedAt()))
        .keep(stage.extras());
  }
}
