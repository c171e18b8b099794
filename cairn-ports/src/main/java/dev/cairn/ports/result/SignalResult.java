package dev.cairn.ports.result;

import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import dev.cairn.domain.trust.TrustLevel;
import java.util.List;

/**
 * Where a report went.
 *
 * @param id the entry, staged item or signal that holds it, or empty when it was dropped
 * @param subject the subject as it was stored
 */
public record SignalResult(
    TrustLevel level, Message reason, String id, String subject, List<Message> warnings)
    implements JsonForm {

  public boolean accepted() {
    return level != TrustLevel.L0;
  }

  @Override
  public Tree json() {
    return new Tree()
        .put("accepted", accepted())
        .put("level", level)
        .put("route", level.route())
        .put("reason", reason)
        .put("id", id.isEmpty() ? null : id)
        .putIfAny("warnings", warnings);
  }
}
