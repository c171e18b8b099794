package dev.cairn.git.checkout;

import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.repository.Dependency;
import dev.cairn.domain.repository.WorkSince;
import dev.cairn.domain.repository.internal.Checkout;
import dev.cairn.domain.repository.internal.Departure;
import dev.cairn.domain.repository.internal.Head;
import dev.cairn.domain.repository.internal.ManifestReader;
import dev.cairn.domain.store.Cache;
import dev.cairn.domain.text.internal.Glob;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;

/**
 * A project's folder, in a Git repository or not. Whatever takes JGit to work out is cached by
 * HEAD, so only the first read after HEAD moves pays for it. It is safe for threads, and each call
 * sees the folder as it is then.
 */
public final class GitCheckout implements Checkout {

  private static final String FACTS = "checkout";
  private static final String WORK = "work";

  private final Path projectDir;
  private final Cache cache;
  private final Supplier<ManifestReader> manifests;

  public GitCheckout(Path projectDir, Cache cache, Supplier<ManifestReader> manifests) {
    this.projectDir = projectDir;
    this.cache = cache;
    this.manifests = manifests;
  }

  @Override
  public Optional<Head> head() {
    Optional<RefFiles> refs = refs();
    if (refs.isEmpty()) {
      return Optional.empty();
    }
    return refs.get().inReftable() ? Snapshot.head(projectDir) : refs.get().head();
  }

  @Override
  public String historyMark() {
    Optional<RefFiles> refs = refs();
    return refs.isEmpty() ? "" : Long.toHexString(Ids.hash(refs.get().tips()));
  }

  @Override
  public boolean exists(String path) {
    String clean = Glob.cleanPath(path);
    return clean.equals(".") || new Disk(projectDir).has(clean);
  }

  /** What was counted for one instant serves all later ones, as authors only drop out. */
  @Override
  public int recentAuthors(Instant until) {
    Supplier<Optional<List<String>>> count =
        () -> atHead(snapshot -> RecentAuthors.lastCommitTimes(snapshot, until));
    List<String> answer = remembered(FACTS, state(), "authors", count);
    if (!answer.isEmpty() && until.getEpochSecond() < Long.parseLong(answer.get(0))) {
      answer = count.get().orElse(List.of());
    }
    long from = until.minus(RECENT).getEpochSecond();
    return (int) answer.stream().skip(1).filter(time -> Long.parseLong(time) >= from).count();
  }

  @Override
  public int countFiles(String glob) {
    String pattern = Glob.cleanPath(glob);
    String state = state();
    if (state.isEmpty()) {
      return new Disk(projectDir).matching(pattern).size();
    }
    List<String> answer =
        remembered(
            FACTS,
            state,
            "files " + pattern,
            () -> atHead(snapshot -> List.of(Integer.toString(snapshot.countFiles(pattern)))));
    return answer.isEmpty() ? 0 : Integer.parseInt(answer.get(0));
  }

  @Override
  public List<Dependency> dependencies() {
    String state = state();
    List<String> words;
    if (state.isEmpty()) {
      DiskManifests onDisk = new DiskManifests(new Disk(projectDir), manifests.get());
      words = remembered(FACTS, onDisk.state(), "declared", () -> Optional.of(onDisk.declared()));
    } else {
      words =
          remembered(
              FACTS,
              state,
              "declared",
              () -> atHead(snapshot -> snapshot.declared(manifests.get())));
    }
    return DependencyWords.dependencies(words);
  }

  @Override
  public Map<String, Departure> departures(Set<String> patterns) {
    return new Departures(projectDir, cache, state()).of(patterns);
  }

  @Override
  public Map<String, Instant> commitTimes(Set<String> commits) {
    List<String> ids = List.copyOf(new TreeSet<>(commits));
    String question = "times " + Ids.hash(String.join(" ", ids));
    List<String> seconds =
        remembered(FACTS, state(), question, () -> atHead(snapshot -> snapshot.commitSeconds(ids)));
    Map<String, Instant> times = new HashMap<>();
    for (int i = 0; i < seconds.size(); i++) {
      if (!seconds.get(i).isEmpty()) {
        times.put(ids.get(i), Instant.ofEpochSecond(Long.parseLong(seconds.get(i))));
      }
    }
    return times;
  }

  @Override
  public WorkSince workSince(String commit, Instant time, boolean withUncommitted) {
    WorkSince committed = committedSince(commit, time);
    if (!withUncommitted || refs().isEmpty()) {
      return committed;
    }
    Set<String> files = new TreeSet<>(committed.changedFiles());
    files.addAll(RecentWork.uncommittedFiles(projectDir));
    return new WorkSince(committed.commitCount(), committed.commits(), List.copyOf(files));
  }

  private WorkSince committedSince(String commit, Instant time) {
    Optional<Head> head = head();
    if (head.isEmpty() || head.get().commit().equals(commit)) {
      return WorkSince.NOTHING;
    }
    String question = commit + " " + time.getEpochSecond();
    return WorkWords.read(
        remembered(
            WORK,
            state(),
            question,
            () ->
                atHead(snapshot -> WorkWords.write(new RecentWork(snapshot).since(commit, time)))));
  }

  /** The cached answer, else a new one. That Git could not answer is never remembered. */
  private List<String> remembered(
      String name, String state, String question, Supplier<Optional<List<String>>> work) {
    if (state.isEmpty()) {
      return List.of();
    }
    Answers answers = Answers.read(cache, name).validFor(state);
    List<String> known = answers.byQuestion().get(question);
    if (known != null) {
      return known;
    }
    Optional<List<String>> answer = work.get();
    if (answer.isPresent()) {
      answers.byQuestion().put(question, answer.get());
      answers.write(cache, name);
    }
    return answer.orElse(List.of());
  }

  private <T> Optional<T> atHead(Snapshot.Query<T> query) {
    return head().flatMap(head -> Snapshot.ask(projectDir, head.commit(), query));
  }

  /** HEAD's commit, a space and the depth of the history; empty without a commit. */
  private String state() {
    Optional<Head> head = head();
    Optional<RefFiles> refs = refs();
    return head.isEmpty() || refs.isEmpty() ? "" : head.get().commit() + " " + refs.get().depth();
  }

  private Optional<RefFiles> refs() {
    Optional<WorkTree> tree = WorkTree.around(projectDir);
    return tree.isEmpty() ? Optional.empty() : Optional.of(new RefFiles(tree.get()));
  }
}
