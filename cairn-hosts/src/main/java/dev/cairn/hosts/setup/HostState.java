package dev.cairn.hosts.setup;

import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Spelled;
import dev.cairn.domain.text.Tree;
import dev.cairn.hosts.host.InstallScope;
import java.util.Map;

/** Whether a host is on this machine, and how much of Cairn it has in each of its scopes. */
public record HostState(String name, boolean found, Map<InstallScope, Extent> scopes)
    implements JsonForm {

  /** How many of a host's additions are there. */
  public enum Extent implements Spelled {
    ABSENT,
    PARTIAL,
    INSTALLED;

    public Message label() {
      return switch (this) {
        case ABSENT -> Message.of("not installed");
        case PARTIAL -> Message.of("partly installed");
        case INSTALLED -> Message.of("installed");
      };
    }
  }

  @Override
  public Tree json() {
    Tree tree = new Tree().put("name", name).put("found", found);
    scopes.forEach((scope, extent) -> tree.put(scope.spelling(), extent));
    return tree;
  }
}
