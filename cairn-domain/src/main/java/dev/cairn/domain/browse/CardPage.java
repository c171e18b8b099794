package dev.cairn.domain.browse;

import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import java.util.List;
import java.util.Map;

/**
 * A part of what a query matches.
 *
 * @param counts how many entries each value of a facet would leave, beside the other filters
 */
public record CardPage(
    List<Card> cards, int total, Map<Facet, Map<String, Integer>> counts, List<Message> warnings)
    implements JsonForm {
  @Override
  public Tree json() {
    Tree facets = new Tree();
    counts.forEach((facet, values) -> facets.put(facet.spelling(), values));
    return new Tree()
        .put("cards", cards)
        .put("total", total)
        .put("counts", facets)
        .put("warnings", warnings);
  }
}
