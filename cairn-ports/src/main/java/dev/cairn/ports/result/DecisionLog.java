package dev.cairn.ports.result;

import dev.cairn.domain.browse.Milestone;
import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Tree;
import java.util.List;

/** A project's own entries, with nothing private in them. */
public record DecisionLog(String project, List<Dossier> entries, List<Milestone> timeline)
    implements JsonForm {
  @Override
  public Tree json() {
    return new Tree().put("project", project).put("entries", entries).put("timeline", timeline);
  }
}
