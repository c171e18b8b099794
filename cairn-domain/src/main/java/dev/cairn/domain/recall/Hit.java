package dev.cairn.domain.recall;

import dev.cairn.domain.evidence.Passage.Source;
import dev.cairn.domain.memory.Status;
import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Tree;
import dev.cairn.domain.text.internal.Lists;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * An entry or a passage that has the words that were searched for.
 *
 * @param source {@link #MEMORY} for an entry, else the passage's source
 * @param place where a passage is in its source; empty for an entry
 * @param id empty for a passage
 * @param status present for an entry
 * @param score higher is better, and comparable between projects
 */
public record Hit(
    String project,
    String source,
    String place,
    String text,
    String id,
    Optional<Status> status,
    int score)
    implements JsonForm {
  public static final String MEMORY = "memory";

  /** Use it with a stable sort to merge the hits of several projects. */
  public static final Comparator<Hit> BEST_FIRST = Comparator.comparingInt(hit -> -hit.score());

  /** Whether it is from what was kept of a session. */
  public boolean isPrivate() {
    return Lists.any(
        List.of(Source.PROMPT, Source.FAILURE, Source.HOST_MEMORY),
        kind -> kind.spelling().equals(source));
  }

  @Override
  public Tree json() {
    return new Tree()
        .put("project", project)
        .put("source", source)
        .putIfAny("place", place)
        .put("text", text)
        .putIfAny("id", id)
        .putIfAny("status", status);
  }
}
