package dev.cairn.runtime.project;

import dev.cairn.application.SharedPorts;
import dev.cairn.application.StoreSetup;
import dev.cairn.domain.CairnException;
import dev.cairn.domain.history.Progress;
import dev.cairn.domain.project.Registration;
import dev.cairn.domain.project.StoreKind;
import dev.cairn.domain.secret.internal.Secrets;
import dev.cairn.domain.store.Config;
import dev.cairn.domain.text.Message;
import dev.cairn.ports.InitRequest;
import dev.cairn.ports.ProjectMemory;
import dev.cairn.ports.result.InitResult;
import dev.cairn.ports.result.ScanResult;
import dev.cairn.store.markdown.index.JsonProjectIndex;
import dev.cairn.store.markdown.setup.LegacyFolder;
import dev.cairn.store.markdown.setup.Templates;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One run of {@code init}. Every refusal comes before the first write. */
final class ProjectInit {
  private final ProjectWiring wiring;
  private final ProjectFinder finder;
  private final SharedPorts shared;
  private final JsonProjectIndex index;
  private final InitRequest request;
  private final StoreSetup setup;
  private final Path folder;
  private final List<Message> notes = new ArrayList<>();

  ProjectInit(ProjectWiring wiring, ProjectFinder finder, SharedPorts shared, InitRequest request) {
    this.finder = finder;
    this.shared = shared;
    this.wiring = wiring;
    this.request = request;
    index = finder.index();
    setup = new StoreSetup(request, shared.clock());
    folder = Folders.real(request.folder());
  }

  InitResult run(Progress progress) {
    refuseUnfitFolder();
    Optional<FoundProject> before = finder.at(folder);
    Optional<Registration> returning = returning(before);
    StoreKind store =
        store(before.map(FoundProject::store).or(() -> returning.map(Registration::store)));
    FoundProject place = before.orElse(ProjectFinder.unclaimed(folder)).with(store);
    place.repoStore().ifPresent(finder::refuseTaken);

    if (returning.isPresent()) {
      place = place.with(reattach(returning.get(), place));
    } else if (before.isEmpty() && store == StoreKind.HOME) {
      notes.addAll(
          StrandedProjects.hints(
              StrandedProjects.resembling(
                  index.list(), List.of(place.folderName(), setup.name().orElse("")))));
    }
    removeMarker(place);

    if (store == StoreKind.HOME || LegacyFolder.isIn(folder)) {
      place = withHomeFolder(place);
    }
    // The name of a returning project was its slug, not a new name.
    Config config =
        setup.configure(
            wiring.store(place),
            returning.isPresent() ? Optional.empty() : setup.name(),
            returning.map(Registration::name).orElse(place.folderName()));
    if (!place.slug().isEmpty() && !config.name().isEmpty()) {
      index.rename(place.slug(), config.name());
    }
    ProjectMemory memory = wiring.open(place);
    Optional<ScanResult> scan = request.scan() ? scan(memory, progress) : Optional.empty();
    return new InitResult(
        config.name(),
        folder.toString(),
        store,
        memory.status().location(),
        before.isEmpty() && returning.isEmpty(),
        notes,
        scan);
  }

  /**
   * The project that the given name brings back, because its folder is gone or it was forgotten.
   */
  private Optional<Registration> returning(Optional<FoundProject> before) {
    if (setup.name().isEmpty()) {
      return Optional.empty();
    }
    String slug = setup.name().get();
    StoreKind usual = before.map(FoundProject::store).or(request::store).orElse(StoreKind.HOME);
    return index.forgotten().contains(slug) && before.filter(this::hasThatName).isEmpty()
        ? Optional.of(new Registration(slug, slug, "", usual))
        : index.list().stream()
            .filter(project -> project.slug().equals(slug) && StrandedProjects.is(project))
            .findFirst();
  }

  private boolean hasThatName(FoundProject place) {
    return finder.readableIndex().stream()
        .anyMatch(
            project ->
                project.slug().equals(place.slug())
                    && setup.name().equals(Optional.of(project.name())));
  }

  private StoreKind store(Optional<StoreKind> present) {
    if (present.isPresent() && request.store().isPresent() && !request.store().equals(present)) {
      throw CairnException.refused(
          Message.of(
              "This project keeps its memory in the {0} store. Change that with `cairn move --to {1}`.",
              present.get().spelling(), request.store().get().spelling()));
    }
    return present.or(request::store).orElse(StoreKind.HOME);
  }

  private Registration reattach(Registration project, FoundProject place) {
    index.reattach(project.slug(), place.identity().toString());
    notes.add(Message.of("Attached {0} to this folder.", project.slug()));
    return index.changeStore(project.slug(), project.store());
  }

  /** The marker goes only once the index has the path that it stood for. */
  private void removeMarker(FoundProject place) {
    Optional<Registration> marked = finder.markedIn(folder);
    if (marked.isEmpty()) {
      return;
    }
    if (marked.get().slug().equals(place.slug())) {
      index.reattach(place.slug(), place.identity().toString());
    }
    try {
      Files.delete(folder.resolve(FoundProject.STORE));
    } catch (IOException e) {
      throw Folders.failure(folder.resolve(FoundProject.STORE), e);
    }
    notes.add(Message.of("Removed the marker file .cairn."));
  }

  private FoundProject withHomeFolder(FoundProject place) {
    FoundProject registered =
        place.slug().isEmpty()
            ? place.with(
                index.register(
                    place.identity().toString(),
                    setup.name().orElse(place.folderName()),
                    place.store()))
            : place;
    Path home = index.folderOf(registered.slug());
    LegacyFolder.Result legacy = LegacyFolder.copyIn(folder, home, this::redacted);
    Templates.create(home, place.store(), shared.language());
    notes.addAll(legacy.warnings());
    if (!legacy.copied().isEmpty()) {
      notes.add(
          Message.of(
              "Copied from _ai/, which is left as it was: {0}.",
              String.join(", ", legacy.copied())));
    }
    if (place.store() == StoreKind.REPO && LegacyFolder.leftEntriesIn(home)) {
      new StoreMove(wiring, finder, shared, registered).bringIntoRepo();
    }
    return registered;
  }

  /** The project is set up even if its repository cannot be read. */
  private Optional<ScanResult> scan(ProjectMemory memory, Progress progress) {
    try {
      return Optional.of(memory.scan(progress));
    } catch (CairnException e) {
      if (e.code() != CairnException.Code.GIT) {
        throw e;
      }
      notes.add(e.explanation());
      return Optional.empty();
    }
  }

  private void refuseUnfitFolder() {
    Folders.requireFolder(folder);
    if (!request.force() && (folder.getParent() == null || folder.equals(finder.userHome()))) {
      throw CairnException.refused(
          Message.of(
              "Every folder below {0} would become one project. Run `cairn init` in a project's folder, or add --force.",
              folder.toString()));
    }
  }

  private String redacted(String text) {
    Secrets.Redaction redaction = Secrets.redact(text);
    if (!redaction.kinds().isEmpty()) {
      notes.add(Message.of("Redacted before writing: {0}.", String.join(", ", redaction.kinds())));
    }
    return redaction.text();
  }
}
