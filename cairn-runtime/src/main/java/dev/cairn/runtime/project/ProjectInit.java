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
import dev.cairn.ports.ProjectPlace;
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
  private final ProjectRegistry registry;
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
    registry = finder.registry();
    index = registry.index();
    setup = new StoreSetup(request, shared.clock());
    folder = Folders.real(request.folder());
  }

  ProjectPlace foresee() {
    refuseUnfitFolder();
    Optional<FoundProject> before = finder.at(folder);
    return new ProjectPlace(folder, place(before, returning(before)).store());
  }

  InitResult run(Progress progress) {
    refuseUnfitFolder();
    Optional<FoundProject> before = finder.at(folder);
    Optional<Registration> returning = returning(before);
    FoundProject place = place(before, returning);
    StoreKind store = place.store();
    Optional<Registration> replaced = registry.replacedIn(place);

    if (returning.isPresent()) {
      place = place.with(reattach(returning.get(), place));
    } else if (before.isEmpty()) {
      offerNamesakes(place);
    } else if (before.get().store() != store) {
      index.changeStore(place.slug(), store);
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
    if (place.slug().isEmpty()) {
      place = withRowIfPossible(place, before.isPresent(), config.name());
    } else {
      registry.fingerprints().take(place.slug(), place);
    }
    if (!place.slug().isEmpty() && !config.name().isEmpty()) {
      index.rename(place.slug(), config.name());
    }
    replaced.ifPresent(this::tellIfDisplaced);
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

  private FoundProject place(Optional<FoundProject> before, Optional<Registration> returning) {
    FoundProject place =
        before.orElse(FoundProject.unclaimed(folder)).with(store(before, returning));
    place.repoStore().ifPresent(finder::refuseTaken);
    if (before.isEmpty() && request.store().isEmpty()) {
      // A second memory beside the team's has to be asked for.
      finder.refuseLeftOut(folder.resolve(FoundProject.STORE));
    }
    return place;
  }

  /**
   * The stranded or forgotten project that the given name brings back, or else the folder's own if
   * the index has lost it.
   */
  private Optional<Registration> returning(Optional<FoundProject> before) {
    boolean listed = before.filter(place -> !place.slug().isEmpty()).isPresent();
    String slug =
        setup
            .name()
            .or(() -> listed ? Optional.empty() : registry.lostIn(FoundProject.unclaimed(folder)))
            .orElse("");
    if (slug.isEmpty() || index.damage().isPresent()) {
      return Optional.empty();
    }
    StoreKind usual = before.map(FoundProject::store).or(request::store).orElse(StoreKind.HOME);
    return index.forgotten().contains(slug) && before.filter(this::hasThatName).isEmpty()
        ? Optional.of(new Registration(slug, slug, "", usual))
        : index.list().stream()
            .filter(project -> project.slug().equals(slug) && registry.isStranded(project))
            .findFirst();
  }

  private boolean hasThatName(FoundProject place) {
    return registry.readable().stream()
        .anyMatch(
            project ->
                project.slug().equals(place.slug())
                    && setup.name().equals(Optional.of(project.name())));
  }

  private void offerNamesakes(FoundProject place) {
    List<String> names = List.of(place.folderName(), setup.name().orElse(""));
    notes.addAll(StrandedProjects.hints(StrandedProjects.resembling(registry.readable(), names)));
    notes.addAll(
        StrandedProjects.unlisted(
            registry.unlisted().stream()
                .filter(slug -> StrandedProjects.areAlike(slug, place.folderName()))
                .toList()));
  }

  private void tellIfDisplaced(Registration old) {
    if (registry.named(old.slug()).isEmpty()) {
      notes.add(
          Message.of(
              "This folder held the project {0} before. Its files are kept; to attach them, run `cairn init --name {0}` where its repository is now.",
              old.slug()));
    }
  }

  private StoreKind store(Optional<FoundProject> before, Optional<Registration> returning) {
    if (before.flatMap(FoundProject::repoStore).filter(Files::notExists).isPresent()) {
      return request.store().orElse(StoreKind.REPO); // It was deleted, so the choice is open again.
    }
    Optional<StoreKind> present =
        before.map(FoundProject::store).or(() -> returning.map(Registration::store));
    if (present.isPresent() && request.store().isPresent() && !request.store().equals(present)) {
      throw CairnException.refused(
          Message.of(
              "This project keeps its memory in the {0} store. Change that with `cairn move --to {1}`.",
              present.get().spelling(), request.store().get().spelling()));
    }
    return present.or(request::store).orElse(StoreKind.HOME);
  }

  private Registration reattach(Registration project, FoundProject place) {
    notes.add(Message.of("Attached {0} to this folder.", project.slug()));
    return registry.attach(project.slug(), place, project.store());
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
            ? place.with(registry.register(place, setup.name().orElse(place.folderName())))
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

  /** A repo store works without the index, which only tells other folders of it. */
  private FoundProject withRowIfPossible(FoundProject place, boolean mayHaveMoved, String name) {
    try {
      IndexedLocation location = new IndexedLocation(place, finder, wiring.store(place));
      notes.addAll(mayHaveMoved ? location.reclaimHandoff() : List.of());
      Registration project = mayHaveMoved ? location.register() : registry.register(place, name);
      Templates.create(index.folderOf(project.slug()), StoreKind.REPO, shared.language());
      return place.with(project);
    } catch (CairnException e) {
      notes.add(Message.of("It is not registered, so --all leaves it out. {0}", e.explanation()));
      return place;
    }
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
