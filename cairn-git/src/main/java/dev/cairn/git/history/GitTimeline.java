package dev.cairn.git.history;

import dev.cairn.domain.history.Commit;
import dev.cairn.domain.history.Declared;
import dev.cairn.domain.history.FileChange;
import dev.cairn.domain.history.Landing;
import dev.cairn.domain.history.Progress;
import dev.cairn.domain.history.Timeline;
import dev.cairn.domain.repository.internal.Manifest;
import dev.cairn.domain.repository.internal.ManifestReader;
import dev.cairn.files.TextFile;
import dev.cairn.git.ProjectRepository;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.eclipse.jgit.diff.RawText;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectLoader;
import org.eclipse.jgit.lib.ObjectReader;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.revwalk.RevCommit;

/** Shows one branch of an open repository, as far as it concerns the project's folder. */
final class GitTimeline implements Timeline {
  private static final int LARGEST_FILE = 4 << 20;

  private interface Reading<T> {
    T run() throws IOException;
  }

  private final ProjectRepository project;
  private final ManifestReader manifests;
  private final ObjectReader reader;
  private final CommitGraph graph;
  private final Trees trees;
  private final Set<String> missing = new LinkedHashSet<>();

  GitTimeline(ProjectRepository project, ObjectId tip, ManifestReader manifests)
      throws IOException {
    this.manifests = manifests;
    this.project = project;
    reader = project.git().newObjectReader();
    graph = new CommitGraph(reader, tip);
    trees = new Trees(reader);
  }

  @Override
  public String tip() {
    return graph.tip();
  }

  @Override
  public String boundary() {
    return read(reader::getShallowCommits).stream()
        .map(ObjectId::name)
        .sorted()
        .collect(Collectors.joining(" "));
  }

  @Override
  public boolean passesThrough(String commit) {
    return read(() -> graph.passesThrough(commit));
  }

  @Override
  public void landingsAfter(String commit, Progress progress, Consumer<Landing> landings) {
    show(graph, commit, progress, landings);
  }

  /** A detached HEAD is on no branch: it is a release or a bisection that somebody looks at. */
  @Override
  public List<Landing> unmerged() {
    Ref head = read(() -> project.git().exactRef(Constants.HEAD));
    ObjectId id = head != null && head.isSymbolic() ? head.getObjectId() : null;
    List<Landing> landings = new ArrayList<>();
    if (id != null && !id.name().equals(tip())) {
      show(read(() -> new CommitGraph(reader, id)), tip(), Progress.NONE, landings::add);
    }
    return landings;
  }

  private void show(CommitGraph line, String since, Progress progress, Consumer<Landing> landings) {
    try {
      line.stepsAfter(
          since,
          progress,
          (step, merged) -> {
            if (concernsProject(step)) {
              landings.accept(new Landing(line.describe(step), describe(line, merged)));
            }
          });
    } catch (IOException e) {
      throw ProjectRepository.unreadable(e);
    }
  }

  private List<Commit> describe(CommitGraph line, List<RevCommit> merged) throws IOException {
    List<Commit> commits = new ArrayList<>();
    for (RevCommit commit : merged) {
      if (concernsProject(commit)) {
        commits.add(line.describe(commit));
      }
    }
    return commits;
  }

  private boolean concernsProject(RevCommit commit) {
    if (project.prefix().isEmpty()) {
      return true;
    }
    String parent = commit.getParentCount() == 0 ? NOTHING : commit.getParent(0).name();
    return ifPresent(() -> !folderIn(commit.name()).equals(folderIn(parent))).orElse(true);
  }

  @Override
  public Optional<List<FileChange>> changes(String from, String to) {
    return ifPresent(() -> trees.changes(folderIn(from), folderIn(to)));
  }

  @Override
  public String blob(String commit, String path) {
    return ifPresent(() -> trees.find(folderIn(commit), path, FileMode.TYPE_FILE))
        .map(Trees::name)
        .orElse(NOTHING);
  }

  private ObjectId folderIn(String commit) throws IOException {
    return commit.isEmpty()
        ? Trees.ABSENT
        : trees.find(graph.parse(commit).getTree(), project.prefix(), FileMode.TYPE_TREE);
  }

  @Override
  public Optional<String> text(String blob) {
    return content(blob)
        .filter(bytes -> !RawText.isBinary(bytes))
        .map(bytes -> new String(bytes, StandardCharsets.UTF_8));
  }

  @Override
  public boolean isManifest(String path) {
    return manifests.isRelevant(path);
  }

  @Override
  public Optional<Declared> declared(String path, String blob) {
    return content(blob)
        .flatMap(bytes -> manifests.parse(path, TextFile.lenient(bytes)))
        .map(GitTimeline::declared);
  }

  private static Declared declared(Manifest manifest) {
    return new Declared(
        manifest.ecosystem(), manifest.libraries(), manifest.tooling(), manifest.ownNames());
  }

  private Optional<byte[]> content(String blob) {
    return ifPresent(() -> reader.open(ObjectId.fromString(blob), Constants.OBJ_BLOB))
        .filter(loader -> loader.getSize() <= LARGEST_FILE)
        .map(ObjectLoader::getCachedBytes);
  }

  @Override
  public Optional<Commit> ancestor(String descendant, String abbreviatedId) {
    return read(() -> graph.ancestor(descendant, abbreviatedId));
  }

  @Override
  public Optional<Commit> nearestAncestor(String descendant, Predicate<Commit> wanted) {
    return read(() -> graph.nearestAncestor(descendant, wanted));
  }

  @Override
  public boolean has(String object) {
    return read(() -> reader.has(ObjectId.fromString(object)));
  }

  @Override
  public List<String> missing() {
    return List.copyOf(missing);
  }

  @Override
  public void close() {
    reader.close();
    project.close();
  }

  private <T> Optional<T> ifPresent(Reading<T> reading) {
    try {
      return Optional.of(reading.run());
    } catch (MissingObjectException e) {
      missing.add(e.getObjectId().name());
      return Optional.empty();
    } catch (IOException e) {
      throw ProjectRepository.unreadable(e);
    }
  }

  private static <T> T read(Reading<T> reading) {
    try {
      return reading.run();
    } catch (IOException e) {
      throw ProjectRepository.unreadable(e);
    }
  }
}
