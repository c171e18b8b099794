package dev.cairn.hosts.setup;

import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Spelled;
import dev.cairn.domain.text.Tree;
import dev.cairn.hosts.host.Addition;
import dev.cairn.hosts.host.Installation;
import java.util.Optional;

/** What became of one addition of one host. */
public record SetupStep(
    Installation installation,
    Addition.Kind kind,
    String target,
    Status status,
    Optional<Message> reason)
    implements JsonForm {

  /** The outcomes. In a dry run they are those that a real run would have. */
  public enum Status implements Spelled {
    ADDED,
    REMOVED,
    UNCHANGED,
    SKIPPED,
    FAILED;

    public Message label() {
      return switch (this) {
        case ADDED -> Message.of("added");
        case REMOVED -> Message.of("removed");
        case UNCHANGED -> Message.of("unchanged");
        case SKIPPED -> Message.of("skipped");
        case FAILED -> Message.of("failed");
      };
    }
  }

  static SetupStep unchanged(Installation installation, Addition.Kind kind, Object target) {
    return new SetupStep(installation, kind, target.toString(), Status.UNCHANGED, Optional.empty());
  }

  public boolean isChange() {
    return status == Status.ADDED || status == Status.REMOVED;
  }

  SetupStep as(Status other) {
    return new SetupStep(installation, kind, target, other, reason);
  }

  SetupStep but(Status other, Message why) {
    return new SetupStep(installation, kind, target, other, Optional.of(why));
  }

  @Override
  public Tree json() {
    return new Tree()
        .put("agent", installation.host().spelling())
        .put("scope", installation.scope())
        .put("part", kind)
        .put("target", target)
        .put("status", status)
        .putIfAny("reason", reason);
  }
}
