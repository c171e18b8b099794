package dev.cairn.ports.result;

import dev.cairn.domain.project.StoreKind;
import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import java.util.List;
import java.util.Optional;

/**
 * A project that has been set up.
 *
 * @param location where its memory is kept
 * @param created false when it was a project already
 * @param notes what else was done, such as copying an earlier tool's files
 */
public record InitResult(
    String project,
    String path,
    StoreKind store,
    String location,
    boolean created,
    List<Message> notes,
    Optional<ScanResult> scan)
    implements JsonForm {

  @Override
  public Tree json() {
    return new Tree()
        .put("project", project)
        .put("path", path)
        .put("store", store)
        .put("location", location)
        .put("created", created)
        .putIfAny("notes", notes)
        .putIfAny("scan", scan);
  }
}
