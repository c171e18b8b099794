package dev.cairn.git.checkout;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.codec.internal.BytesIn;
import dev.cairn.domain.codec.internal.BytesOut;
import dev.cairn.domain.codec.internal.Codec;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.repository.Dependency;
import dev.cairn.domain.repository.WorkSince;
import dev.cairn.domain.repository.internal.Checkout;
import dev.cairn.domain.repository.internal.Departure;
import dev.cairn.domain.repository.internal.Head;
import dev.cairn.domain.repository.internal.ManifestReader;
import dev.cairn.domain.source.ProjectFiles;
import dev.cairn.domain.store.Cache;
import dev.cairn.domain.text.internal.Glob;
import dev.cairn.files.TextFile;
import dev.cairn.git.WorkTree;
import dev.cairn.git.change.RepositoryQueries;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * A project's folder, in a Git repository or not. Whatever takes JGit to work out is cached by
 * HEAD, so only the first read after HEAD moves pays for it. It is safe for threads, and each call
 * sees the folder as it is then.
 */
public final class GitCheckout implements Checkout {

  private static final int SHA1_DIGITS = 40;

  private final Path projectDir;
  private final Map<String, String> environment;
  private final Cache cache;
  private final Supplier<ManifestReader> manifests;

  public GitCheckout(
      Path projectDir,
      Map<String, String> environment,
      Cache cache,
      Supplier<ManifestReader> manifests) {
    this.projectDir = projectDir;
    this.environment = environment;
    this.cache = cache;
    this.manifests = manifests;
  }

  /** What is checked out in a folder. Only refs that are no plain files need the cache. */
  public static Optional<Head> headOf(Path folder, Map<String, String> environment, Cache cache) {
    Optional<WorkTree> tree = WorkTree.around(folder);
    if (tree.isEmpty() || !tree.get().usesReftable()) {
      return tree.map(RefFiles::new).flatMap(RefFiles::head);
    }
    Codec<Head> codec =
        Codec.of(
            (out, it) -> out.text(it.commit()).text(it.branch()),
            in -> new Head(in.text(), in.text()));
    try {
      return new AnswerCache<>(cache, "head", codec)
          .answer(
              new RefFiles(tree.get()).tips(),
              "",
              new RepositoryQueries(folder, environment)::head);
    } catch (CairnException e) {
      return Optional.empty();
    }
  }

  @Override
  public Optional<Head> head() {
    return headOf(projectDir, environment, cache);
  }

  @Override
  public boolean hasReadableHistory() {
    return readableHead().isPresent();
  }

  @Override
  public String historyMark() {
    return refs().map(refs -> Long.toHexString(Ids.hash(refs.tips()))).orElse("");
  }

  @Override
  public String identity() {
    return new RepositoryQueries(projectDir, environment).identity();
  }

  @Override
  public ProjectFiles files() {
    return new TrackedFiles(projectDir, this::readableHead);
  }

  @Override
  public boolean exists(String path) {
    String clean = Glob.cleanPath(path);
    return clean.equals(".") || new Disk(projectDir).has(clean);
  }

  @Override
  public Optional<String> textOnDisk(String path) {
    return textOf(new Disk(projectDir).content(Glob.cleanPath(path)));
  }

  @Override
  public Optional<String> textAt(String path, Instant time) {
    return textOf(
        atHead(at -> at.before(time).content(Glob.cleanPath(path))).flatMap(content -> content));
  }

  @Override
  public List<String> recentSubjects(int most) {
    return atHead(at -> at.subjects(most)).orElse(List.of());
  }

  /** What was counted for one instant serves all later ones, as authors only drop out. */
  @Override
  public int recentAuthors(Instant until) {
    Supplier<Optional<List<Instant>>> count =
        () -> atHead(snapshot -> RecentAuthors.lastCommitTimes(snapshot, until));
    List<Instant> times =
        new AnswerCache<>(cache, "authors", time().list())
            .answer(state(), "", count)
            .flatMap(known -> until.isBefore(known.get(0)) ? count.get() : Optional.of(known))
            .orElse(List.of());
    int authors = 0;
    for (int i = 1; i < times.size(); i++) {
      authors += times.get(i).isBefore(until.minus(RECENT)) ? 0 : 1;
    }
    return authors;
  }

  @Override
  public int countFiles(String glob) {
    String pattern = Glob.cleanPath(glob);
    String state = state();
    if (state.isEmpty()) {
      return new Disk(projectDir).matching(pattern).size();
    }
    Predicate<String> wanted = Glob.of(pattern)::matches;
    return new AnswerCache<>(cache, "counts", Codec.of(BytesOut::count, BytesIn::count))
        .answer(
            state, pattern, () -> atHead(at -> (int) at.paths().stream().filter(wanted).count()))
        .orElse(0);
  }

  /** Without a commit, the manifests' text is their state: it is parsing that is worth saving. */
  @Override
  public List<Dependency> dependencies() {
    Codec<Dependency> codec =
        Codec.of(
            (out, it) -> out.text(it.ecosystem()).text(it.name()),
            in -> new Dependency(in.text(), in.text()));
    String state =
        readableHead()
            .map(Head::commit)
            .orElseGet(() -> "disk " + Ids.hash(manifestTexts().toString()));
    return new AnswerCache<>(cache, "dependencies", codec.list())
        .answer(state, "", () -> manifestTexts().map(this::declaredIn))
        .orElse(List.of());
  }

  @Override
  public Map<String, Departure> departures(Set<String> patterns) {
    return new Departures(projectDir, cache, state()).of(patterns);
  }

  @Override
  public Map<String, Instant> commitTimes(Set<String> commits) {
    String question = Long.toHexString(Ids.hash(String.join(" ", new TreeSet<>(commits))));
    return new AnswerCache<>(cache, "times", Codec.map(Codec.TEXT, time()))
        .answer(state(), question, () -> atHead(snapshot -> snapshot.commitTimes(commits)))
        .orElse(Map.of());
  }

  @Override
  public Map<String, Instant> firstCommitTimes(Set<String> paths) {
    return atHead(snapshot -> FirstCommits.times(snapshot, paths)).orElse(Map.of());
  }

  @Override
  public WorkSince workSince(String commit, Instant time, boolean withUncommitted) {
    WorkSince committed = committedSince(commit, time);
    if (!withUncommitted || refs().isEmpty()) {
      return committed;
    }
    Set<String> files = new TreeSet<>(committed.changedFiles());
    try {
      files.addAll(new RepositoryQueries(projectDir, environment).uncommittedFiles());
    } catch (CairnException e) {
      return committed;
    }
    files.removeIf(file -> !RecentWork.isWork(file));
    return new WorkSince(committed.commitCount(), committed.commits(), List.copyOf(files));
  }

  @Override
  public Supplier<Optional<Set<String>>> askUncommitted(Duration patience) {
    return refs().isEmpty()
        ? Optional::empty
        : new UncommittedFiles(new RepositoryQueries(projectDir, environment), patience);
  }

  private WorkSince committedSince(String commit, Instant time) {
    Optional<Head> head = head();
    if (head.isEmpty() || head.get().commit().equals(commit)) {
      return WorkSince.NOTHING;
    }
    Codec<List<WorkSince.Commit>> commits =
        Codec.<WorkSince.Commit>of(
                (out, it) -> out.text(it.id()).text(it.subject()),
                in -> new WorkSince.Commit(in.text(), in.text()))
            .list();
    Codec<WorkSince> codec =
        Codec.of(
            (out, it) ->
                commits.write(out.count(it.commitCount()), it.commits()).texts(it.changedFiles()),
            in -> new WorkSince(in.count(), commits.read(in), in.texts()));
    String question = commit + " " + time.getEpochSecond();
    return new AnswerCache<>(cache, "work", codec)
        .answer(state(), question, () -> atHead(at -> new RecentWork(at).since(commit, time)))
        .orElse(WorkSince.NOTHING);
  }

  /** By path; empty if no file at all could be listed. */
  private Optional<Map<String, String>> manifestTexts() {
    ManifestReader reader = manifests.get();
    Map<String, String> texts = new TreeMap<>();
    try (TrackedFiles files = new TrackedFiles(projectDir, this::readableHead)) {
      List<String> paths = files.paths();
      for (String path : paths) {
        if (reader.declaresDependencies(path)) {
          files.read(path).ifPresent(text -> texts.put(path, text));
        }
      }
      return paths.isEmpty() ? Optional.empty() : Optional.of(texts);
    }
  }

  private List<Dependency> declaredIn(Map<String, String> texts) {
    return texts.entrySet().stream()
        .flatMap(file -> manifests.get().parse(file.getKey(), file.getValue()).stream())
        .flatMap(manifest -> manifest.dependencies().stream())
        .distinct()
        .sorted(Comparator.comparing(Dependency::ecosystem).thenComparing(Dependency::name))
        .toList();
  }

  private static Codec<Instant> time() {
    return Codec.of(BytesOut::time, BytesIn::time);
  }

  private <T> Optional<T> atHead(Snapshot.Query<T> query) {
    return readableHead().flatMap(head -> Snapshot.ask(projectDir, head.commit(), query));
  }

  /** HEAD's commit, a space and the depth of the history; empty without a commit. */
  private String state() {
    return readableHead()
        .flatMap(head -> refs().map(refs -> head.commit() + " " + refs.depth()))
        .orElse("");
  }

  /** JGit reads no SHA-256, so the disk describes such a project as it does one without Git. */
  private Optional<Head> readableHead() {
    return head().filter(head -> head.commit().length() == SHA1_DIGITS);
  }

  private Optional<RefFiles> refs() {
    return WorkTree.around(projectDir).map(RefFiles::new);
  }

  private static Optional<String> textOf(Optional<byte[]> content) {
    return content.isEmpty() || TextFile.isBinary(content.get())
        ? Optional.empty()
        : Optional.of(TextFile.lenient(content.get()));
  }
}
