package dev.cairn.domain.recall;

import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Tree;

/** A domain that a task touches, with the number of active entries that it has of each kind. */
public record DomainCount(String domain, int entries, int rejections, int decisions)
    implements JsonForm {

  @Override
  public Tree json() {
    return new Tree()
        .put("domain", domain)
        .put("memory_count", entries)
        .put("rejections", rejections)
        .put("decisions", decisions);
  }
}
