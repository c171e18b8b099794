package dev.cairn.ports.result;

import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import java.util.List;

/** Says that a change was made. */
public record Receipt(Message done, List<Message> warnings) implements JsonForm {

  @Override
  public Tree json() {
    return new Tree().put("written", true).put("message", done).putIfAny("warnings", warnings);
  }
}
