package dev.cairn.hosts.setup;

import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import dev.cairn.hosts.setup.SetupStep.Status;
import java.util.List;

/**
 * What an install or uninstall did, or in a dry run would do.
 *
 * @param diff the changes to files, given only in a dry run
 */
public record SetupReport(boolean dryRun, List<SetupStep> steps, List<Message> notes, String diff)
    implements JsonForm {

  public boolean changesAnything() {
    return steps.stream().anyMatch(SetupStep::isChange);
  }

  public List<SetupStep> failures() {
    return steps.stream().filter(step -> step.status() == Status.FAILED).toList();
  }

  @Override
  public Tree json() {
    return new Tree()
        .put("dry_run", dryRun)
        .put("steps", steps)
        .put("notes", notes)
        .putIfAny("diff", diff);
  }
}
