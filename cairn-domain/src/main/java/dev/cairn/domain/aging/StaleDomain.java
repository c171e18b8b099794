package dev.cairn.domain.aging;

import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Tree;
import java.time.Instant;

/** A domain that has gone quiet, with the time of its last new or confirmed entry. */
public record StaleDomain(String domain, Instant lastUpdated) implements JsonForm {

  @Override
  public Tree json() {
    return new Tree().put("domain", domain).put("last_updated", lastUpdated);
  }
}
