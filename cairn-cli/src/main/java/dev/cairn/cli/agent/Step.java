package dev.cairn.cli.agent;

import dev.cairn.cli.agent.host.Part;
import dev.cairn.cli.agent.host.Site;
import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Spelled;
import dev.cairn.domain.text.Tree;
import java.util.Optional;

/** What became of one part of one host. */
record Step(Site site, Part.Kind kind, String target, Status status, Optional<Message> reason)
    implements JsonForm {

  /** The outcomes. In a dry run they are those that a real run would have. */
  enum Status implements Spelled {
    ADDED,
    REMOVED,
    UNCHANGED,
    SKIPPED,
    FAILED;

    Message label() {
      return switch (this) {
        case ADDED -> Message.of("added");
        case REMOVED -> Message.of("removed");
        case UNCHANGED -> Message.of("unchanged");
        case SKIPPED -> Message.of("skipped");
        case FAILED -> Message.of("failed");
      };
    }
  }

  static Step unchanged(Site site, Part.Kind kind, Object target) {
    return new Step(site, kind, target.toString(), Status.UNCHANGED, Optional.empty());
  }

  Step as(Status other) {
    return new Step(site, kind, target, other, reason);
  }

  Step but(Status other, Message why) {
    return new Step(site, kind, target, other, Optional.of(why));
  }

  @Override
  public Tree json() {
    return new Tree()
        .put("agent", site.host().name())
        .put("scope", site.scope())
        .put("part", kind)
        .put("target", target)
        .put("status", status)
        .putIfAny("reason", reason);
  }
}
