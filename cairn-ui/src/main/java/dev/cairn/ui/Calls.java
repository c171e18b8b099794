package dev.cairn.ui;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.browse.Card;
import dev.cairn.domain.handoff.Note;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.project.Registration;
import dev.cairn.domain.recall.ContextRequest;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import dev.cairn.domain.usage.EntryUse;
import dev.cairn.ports.ProjectMemory;
import dev.cairn.ports.Projects;
import dev.cairn.ports.result.ProjectList;
import dev.cairn.ports.result.ReviewItem;
import dev.cairn.ports.result.ReviewQueue;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Hands each call of the page to a use case. No call takes a path to read. */
final class Calls {
  static final Message UNKNOWN = Message.of("The page has no such call. Reload it.");

  private final Projects projects;
  private final Path folder;
  private final String token;

  Calls(Projects projects, Path folder, String token) {
    this.projects = projects;
    this.folder = folder;
    this.token = token;
  }

  Tree answer(String name, CallArguments given) {
    if (name.equals("session")) {
      return session();
    }
    ProjectMemory memory = projects.open(folderOf(given.text("project")));
    String id = given.text("id");
    return switch (name) {
      case "revision" -> new Tree().put("revision", memory.revision());
      case "overview" -> overview(memory);
      case "queue" -> queue(memory.reviewQueue());
      case "browse" -> memory.browse(given.query()).json();
      case "entry" -> memory.dossier(id).json();
      case "use" -> memory.stats().of(id).map(EntryUse::json).orElseGet(Tree::new);
      case "timeline" -> new Tree().put("timeline", memory.timeline());
      case "rehearse" ->
          memory.rehearse(new ContextRequest(given.text("task"), given.list("files"))).json();
      case "add" -> memory.record(given.report()).json();
      case "edit" -> memory.edit(id, given.edit(), given.text("version")).json();
      case "accept" -> memory.accept(List.of(id)).json();
      case "reject" -> memory.reject(List.of(id)).json();
      case "merge" -> memory.merge(id, given.text("into")).json();
      case "undo" -> memory.undo(given.list("ids")).json();
      case "confirm" -> memory.confirm(id).json();
      case "archive" -> memory.archive(id).json();
      case "restore" -> memory.restore(id).json();
      default -> throw new CairnException(CairnException.Code.NOT_FOUND, UNKNOWN);
    };
  }

  private Tree session() {
    String here = projects.locate(folder).map(place -> place.folder().toString()).orElse("");
    List<Tree> others =
        registered()
            .filter(project -> !project.path().equals(here))
            .map(project -> new Tree().put("slug", project.slug()).put("name", project.name()))
            .toList();
    Tree own = new Tree().put("slug", "").put("name", projects.open(folder).status().project());
    return new Tree()
        .put("token", token)
        .put("projects", Stream.concat(Stream.of(own), others.stream()).toList());
  }

  private Path folderOf(String slug) {
    if (slug.isEmpty()) {
      return folder;
    }
    return registered()
        .filter(project -> project.slug().equals(slug))
        .map(project -> Path.of(project.path()))
        .findFirst()
        .orElseThrow(
            () ->
                new CairnException(
                    CairnException.Code.NO_PROJECT,
                    Message.of("That project is not registered here. Choose another.")));
  }

  private Stream<Registration> registered() {
    return projects.list().projects().stream()
        .filter(ProjectList.Row::exists)
        .map(ProjectList.Row::registration);
  }

  private static Tree overview(ProjectMemory memory) {
    return new Tree()
        .put("now", memory.note(Note.Kind.NOW))
        .put("trails", memory.trails())
        .put("days", memory.stats().days());
  }

  private static Tree queue(ReviewQueue queue) {
    Stream<Tree> conflicts =
        queue.conflicts().stream()
            .map(it -> new Card(it.entry(), Card.State.ACTIVE).json().put("conflict", true));
    return new Tree()
        .put("cards", Stream.concat(queue.staged().stream().map(Calls::card), conflicts).toList());
  }

  private static Tree card(ReviewItem item) {
    return new Card(item.staged().draft(), Card.State.STAGED)
        .json()
        .put("id", item.staged().id())
        .put("why", item.reason())
        .put("blocks", item.enforcement().blocks())
        .put("supersedes", item.supersedes().stream().map(Entry::subject).toList())
        .putIfAny("phase", item.phase());
  }
}
