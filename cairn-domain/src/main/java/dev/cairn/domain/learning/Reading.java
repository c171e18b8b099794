package dev.cairn.domain.learning;

import dev.cairn.domain.text.Json;
import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.Tree;
import java.util.List;

/**
 * The next passages for a model to read, and what to do with them.
 *
 * @param passages the best first; none once all have been read
 * @param tokens what the passages take
 * @param remaining how many more are unread
 */
public record Reading(String instructions, List<Item> passages, int tokens, int remaining)
    implements JsonForm {

  public static final int DEFAULT_BUDGET = 4000;

  /** A passage as a model is given it. */
  public record Item(String id, String source, String cite, String text) implements JsonForm {
    @Override
    public Tree json() {
      return new Tree().put("id", id).put("source", source).put("cite", cite).put("text", text);
    }
  }

  public Reading {
    passages = List.copyOf(passages);
  }

  /** All that a model needs, as one text. The passages are JSON, so none can pass for an order. */
  public String prompt() {
    String data = Json.write(new Tree().put("passages", passages), Language.ENGLISH);
    // Hosts take a word that starts with this sign for a file to attach.
    return instructions + "\n\n" + data.replaceAll("(?U)(?<![\\w\"`])@", "\\\\u0040") + "\n";
  }

  @Override
  public Tree json() {
    return new Tree()
        .put("instructions", instructions)
        .put("passages", passages)
        .put("tokens", tokens)
        .put("remaining", remaining);
  }
}
