package dev.cairn.hosts.edit;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.text.Message;

/** The reasons for which a file is left as it is. */
final class Refusals {

  private Refusals() {}

  static CairnException of(Message reason) {
    return new CairnException(CairnException.Code.DAMAGED, reason);
  }

  static CairnException syntax(String language, int line) {
    return of(
        Message.of("It is not valid {0} near line {1}. Fix it and try again.", language, line));
  }

  static CairnException shape(String key) {
    return of(
        Message.of(
            "\"{0}\" is written in a form that Cairn cannot edit safely. Edit it by hand.", key));
  }

  static CairnException foreignServer() {
    return of(
        Message.of(
            "It has a server named cairn that does not run `cairn mcp`. Keep that entry, or remove it and try again."));
  }
}
