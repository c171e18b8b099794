package dev.cairn.ports.result;

import dev.cairn.domain.recall.Hit;
import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import java.util.List;

/**
 * What a search found, best first.
 *
 * @param omitted how many further hits there are
 */
public record FindResult(List<Hit> hits, int omitted, List<Message> warnings) implements JsonForm {

  private static final int MAX_HITS = 50;

  /** The first of these hits, which lack {@code omitted} others already. */
  public static FindResult best(List<Hit> hits, int omitted, List<Message> warnings) {
    int kept = Math.min(MAX_HITS, hits.size());
    return new FindResult(
        List.copyOf(hits.subList(0, kept)), omitted + hits.size() - kept, warnings);
  }

  @Override
  public Tree json() {
    return new Tree().put("hits", hits).put("omitted", omitted).putIfAny("warnings", warnings);
  }
}
