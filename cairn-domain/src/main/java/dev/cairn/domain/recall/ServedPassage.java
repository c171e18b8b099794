package dev.cairn.domain.recall;

import dev.cairn.domain.evidence.Passage;
import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Tree;

/**
 * Evidence as a reply gives it: what the repository says, and where. Nobody has vouched for it.
 *
 * @param id that of its passage
 * @param cite {@code PATH:LINE}, or a commit
 * @param about the heading, the line of code or the fact that the words go with; may be empty
 * @param quote the part of the passage that bears on the task; a mark shows where it was cut
 * @param rank in one sequence with those of the reply's entries
 * @param strong whether the match is beyond doubt
 */
public record ServedPassage(
    String id,
    Passage.Source source,
    String cite,
    String about,
    String quote,
    int rank,
    boolean strong)
    implements JsonForm {
  @Override
  public Tree json() {
    return new Tree()
        .put("rank", rank)
        .putIfAny("strong", strong)
        .put("source", source)
        .put("cite", cite)
        .putIfAny("about", about)
        .put("quote", quote);
  }

  /** The quote, and what it goes with, for a reply that is read as text. */
  public String words() {
    return "“" + quote + "”" + (about.isEmpty() ? "" : " (" + about + ")");
  }

  public ServedPassage withRank(int newRank) {
    return new ServedPassage(id, source, cite, about, quote, newRank, strong);
  }
}
