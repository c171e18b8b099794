package dev.cairn.ports.result;

import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import java.util.List;

/**
 * What ending a session did.
 *
 * @param signalsProcessed the size of the signal pool that was looked through
 * @param newStaged the items staged since the previous session ended
 * @param newMemory the entries written since then
 */
public record SessionResult(
    String id,
    int signalsProcessed,
    int newStaged,
    int newMemory,
    boolean viewsRegenerated,
    List<Message> warnings)
    implements JsonForm {

  @Override
  public Tree json() {
    return new Tree()
        .put("signals_processed", signalsProcessed)
        .put("new_staged", newStaged)
        .put("new_memory", newMemory)
        .put("views_regenerated", viewsRegenerated)
        .put("id", id)
        .putIfAny("warnings", warnings);
  }
}
