package dev.cairn.domain.handoff;

import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Tree;
import java.util.List;

/**
 * What an agent reads to take over a project.
 *
 * @param text printable, and within the byte limit both as it is and as {@link #json}
 * @param entryIds the entries that the text shows
 */
public record Boot(String project, String slug, String text, List<String> entryIds)
    implements JsonForm {

  public Boot {
    entryIds = List.copyOf(entryIds);
  }

  @Override
  public Tree json() {
    return new Tree().put("project", project).put("slug", slug).put("text", text);
  }
}
