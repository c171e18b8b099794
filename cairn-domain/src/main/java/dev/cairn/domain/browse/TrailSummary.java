package dev.cairn.domain.browse;

import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Tree;
import java.time.Instant;
import java.util.List;

/**
 * What a session was doing when it was last seen. It is private.
 *
 * @param brokeOff whether its last turn never ended, or a command was left failing
 */
public record TrailSummary(
    String agent,
    String branch,
    Instant seenAt,
    String goal,
    String answer,
    List<String> files,
    List<String> todos,
    boolean brokeOff)
    implements JsonForm {
  @Override
  public Tree json() {
    return new Tree()
        .put("agent", agent)
        .put("branch", branch)
        .put("seen_at", seenAt)
        .put("goal", goal)
        .put("answer", answer)
        .put("files", files)
        .put("todos", todos)
        .put("broke_off", brokeOff);
  }
}
