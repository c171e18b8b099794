package dev.cairn.ports.result;

import dev.cairn.domain.browse.Overlap;
import dev.cairn.domain.recall.ContextReply;
import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Tree;
import java.util.List;
import java.util.Map;

/**
 * What an agent would be told of a task.
 *
 * @param text the reply, as the agent would get it
 * @param overlaps what the task has in common with each served entry or passage, by id
 */
public record Rehearsal(
    ContextReply reply, String text, int tokens, Map<String, List<Overlap>> overlaps)
    implements JsonForm {
  @Override
  public Tree json() {
    return new Tree()
        .put("text", text)
        .put("tokens", tokens)
        .put(
            "entries",
            reply.entries().stream()
                .map(it -> explained(it, it.id()).put("headline", it.headline()))
                .toList())
        .put("evidence", reply.evidence().stream().map(it -> explained(it, it.id())).toList());
  }

  private Tree explained(JsonForm served, String id) {
    return served.json().put("overlaps", overlaps.getOrDefault(id, List.of()));
  }
}
