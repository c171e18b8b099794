package dev.cairn.runtime.project;

import static java.util.Objects.requireNonNull;

import dev.cairn.application.SharedPorts;
import dev.cairn.domain.CairnException;
import dev.cairn.domain.handoff.Note;
import dev.cairn.domain.history.HistoryReport;
import dev.cairn.domain.history.Progress;
import dev.cairn.domain.history.internal.HistoryMiner;
import dev.cairn.domain.intake.internal.Intake;
import dev.cairn.domain.project.Registration;
import dev.cairn.domain.project.StoreKind;
import dev.cairn.domain.recall.Hit;
import dev.cairn.domain.store.Cache;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.Message;
import dev.cairn.git.WorkTree;
import dev.cairn.git.history.GitHistory;
import dev.cairn.ports.InitRequest;
import dev.cairn.ports.ProjectMemory;
import dev.cairn.ports.ProjectPlace;
import dev.cairn.ports.Projects;
import dev.cairn.ports.result.FindResult;
import dev.cairn.ports.result.InitResult;
import dev.cairn.ports.result.ProjectList;
import dev.cairn.ports.result.Receipt;
import dev.cairn.sources.manifest.Manifests;
import dev.cairn.store.markdown.handoff.MarkdownHandoffStore;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * The projects of one home folder. A project stays wired, so that a server's later calls are quick.
 */
public final class LocalProjects implements Projects {
  private final ProjectWiring wiring;
  private final ProjectFinder finder;
  private final SharedPorts shared;
  private final Map<String, ProjectMemory> wired = new HashMap<>();

  public LocalProjects(ProjectWiring wiring, ProjectFinder finder, SharedPorts shared) {
    this.finder = finder;
    this.shared = shared;
    this.wiring = wiring;
  }

  @Override
  public Language language() {
    return shared.language();
  }

  @Override
  public ProjectMemory open(Path folder) {
    return open(finder.require(requireNonNull(folder, "folder")));
  }

  @Override
  public Optional<ProjectPlace> locate(Path folder) {
    return finder
        .around(requireNonNull(folder, "folder"))
        .map(place -> new ProjectPlace(place.root(), place.store()));
  }

  @Override
  public ProjectPlace foresee(InitRequest request) {
    return new ProjectInit(wiring, finder, shared, requireNonNull(request, "request")).foresee();
  }

  @Override
  public InitResult init(InitRequest request, Progress progress) {
    requireNonNull(progress, "progress");
    return new ProjectInit(wiring, finder, shared, requireNonNull(request, "request"))
        .run(progress);
  }

  @Override
  public HistoryReport readHistory(Path folder, Progress progress) {
    requireNonNull(progress, "progress");
    Folders.requireFolder(requireNonNull(folder, "folder"));
    Path start = Folders.real(folder);
    Path root =
        finder
            .around(start)
            .map(FoundProject::root)
            .filter(found -> sameRepository(found, start))
            .or(() -> repository(start))
            .orElse(start);
    return new HistoryMiner(() -> new GitHistory(root, new Manifests()), Cache.NONE)
        .readWhole(progress);
  }

  @Override
  public ProjectList list() {
    return new ProjectList(
        finder.registry().index().list().stream().map(this::row).toList(), List.of());
  }

  @Override
  public FindResult findEverywhere(Path folder, String words) {
    new Intake(UnaryOperator.identity()).required("words", requireNonNull(words, "words"));
    List<Hit> hits = new ArrayList<>();
    List<Message> warnings = new ArrayList<>();
    int omitted = 0;
    Optional<Path> here =
        finder.around(requireNonNull(folder, "folder")).map(FoundProject::identity);
    for (FoundProject place : everywhere(folder)) {
      try {
        FindResult found = wiring.open(place).find(words);
        // An agent may be the reader, and what was said in one project is not for another's.
        boolean atHand = here.equals(Optional.of(place.identity()));
        found.hits().stream().filter(hit -> atHand || !hit.isPrivate()).forEach(hits::add);
        warnings.addAll(found.warnings());
        omitted += found.omitted();
      } catch (CairnException e) {
        warnings.add(
            Message.of("{0} was not searched: {1}", place.root().toString(), e.explanation()));
      }
    }
    hits.sort(Hit.BEST_FIRST);
    return FindResult.best(hits, omitted, warnings);
  }

  @Override
  public Receipt move(Path folder, StoreKind destination) {
    requireNonNull(destination, "destination");
    return new StoreMove(wiring, finder, shared, finder.require(requireNonNull(folder, "folder")))
        .to(destination);
  }

  @Override
  public Receipt forget(String slug, boolean purge) {
    String folder = finder.registry().index().folderOf(requireNonNull(slug, "slug")).toString();
    if (purge) {
      finder.registry().purge(slug);
      return new Receipt(Message.of("Forgot {0}, and deleted {1}.", slug, folder), List.of());
    }
    finder.registry().forget(slug);
    return new Receipt(
        Message.of(
            "Forgot {0}. Its files stay in {1}; `cairn init --name {0}` attaches them again.",
            slug, folder),
        List.of());
  }

  private synchronized ProjectMemory open(FoundProject place) {
    return wired.computeIfAbsent(place.key() + "\n" + place.slug(), key -> wiring.open(place));
  }

  /** The project at hand first, and each project once, whether or not its folder is still there. */
  private Collection<FoundProject> everywhere(Path folder) {
    Map<Path, FoundProject> places = new LinkedHashMap<>();
    finder.around(folder).ifPresent(place -> places.put(place.identity(), place));
    for (Registration project : finder.registry().index().list()) {
      Path path = Path.of(project.path());
      FoundProject bare = FoundProject.unclaimed(path).with(project).with(project.store());
      places.putIfAbsent(
          path,
          FoundProject.checkoutsOf(path).stream()
              .flatMap(checkout -> finder.at(checkout).stream())
              .filter(place -> place.slug().equals(project.slug()))
              .filter(place -> place.repoStore().map(Files::exists).orElse(true))
              .findFirst()
              .orElse(bare));
    }
    return places.values();
  }

  private ProjectList.Row row(Registration project) {
    Optional<Note> now =
        new MarkdownHandoffStore(finder.registry().index().folderOf(project.slug()), "")
            .note(Note.Kind.NOW);
    return new ProjectList.Row(
        project, !finder.registry().isStranded(project), now.map(Note::writtenAt));
  }

  private static boolean sameRepository(Path one, Path other) {
    return repository(one).equals(repository(other));
  }

  private static Optional<Path> repository(Path folder) {
    return WorkTree.around(folder).map(WorkTree::root);
  }
}
