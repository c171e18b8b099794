package dev.cairn.domain.browse;

import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Tree;

/**
 * The words that an entry was learned from, with what surrounds them.
 *
 * @param cite {@code PATH:LINE}, a commit or a session
 * @param before empty, like {@code after}, if the source is gone or is not to be read
 */
public record QuoteInContext(String cite, String before, String quote, String after)
    implements JsonForm {
  @Override
  public Tree json() {
    return new Tree()
        .put("cite", cite)
        .put("before", before)
        .put("quote", quote)
        .put("after", after);
  }
}
