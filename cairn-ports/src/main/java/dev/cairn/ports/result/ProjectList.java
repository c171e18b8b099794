package dev.cairn.ports.result;

import dev.cairn.domain.project.Registration;
import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** The projects that this user has registered. */
public record ProjectList(List<Row> projects, List<Message> warnings) implements JsonForm {

  /**
   * One project.
   *
   * @param exists whether its folder is still there
   * @param lastHandoff when its NOW was written
   */
  public record Row(Registration registration, boolean exists, Optional<Instant> lastHandoff)
      implements JsonForm {

    @Override
    public Tree json() {
      return new Tree()
          .put("slug", registration.slug())
          .put("name", registration.name())
          .put("path", registration.path())
          .put("store", registration.store())
          .put("exists", exists)
          .put("last_handoff", lastHandoff);
    }
  }

  @Override
  public Tree json() {
    return new Tree().put("projects", projects).putIfAny("warnings", warnings);
  }
}
