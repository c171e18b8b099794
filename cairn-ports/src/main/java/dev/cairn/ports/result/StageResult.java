package dev.cairn.ports.result;

import dev.cairn.domain.stage.Stage;
import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import java.util.List;
import java.util.Optional;

/**
 * The project's stage.
 *
 * @param advice what history suggests, when that differs from a confirmed stage
 */
public record StageResult(Stage stage, Optional<Stage> advice, List<Message> warnings)
    implements JsonForm {

  @Override
  public Tree json() {
    return detailed(stage)
        .putIfAny("advice", advice.map(StageResult::detailed))
        .putIfAny("warnings", warnings);
  }

  static Tree brief(Stage stage) {
    return new Tree()
        .put("phase", stage.phase())
        .put("confidence", stage.confidence())
        .put("status", stage.standing());
  }

  private static Tree detailed(Stage stage) {
    List<Tree> evidence =
        stage.evidence().stream()
            .map(item -> new Tree().put("source", item.source()).put("signal", item.signal()))
            .toList();
    return brief(stage).put("evidence", evidence).put("guidance", List.of(stage.advice()));
  }
}
