package dev.cairn.git.change;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.check.ChangeScope;
import dev.cairn.domain.check.SkippedFile;
import dev.cairn.domain.check.internal.Change;
import dev.cairn.domain.check.internal.ChangedFile;
import dev.cairn.domain.check.internal.MergeChange;
import dev.cairn.domain.repository.internal.ManifestReader;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Text;
import dev.cairn.git.WorkTree;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Works out the change in a scope from what a reader of the repository tells. */
record ScopeReader(RepositoryReader git, WorkTree tree, String prefix, ManifestReader manifests) {

  Change read(ChangeScope scope) throws IOException {
    if (scope instanceof ChangeScope.Range range) {
      return read(range);
    }
    if (tree.isBare()) {
      throw failure(
          Message.of(
              "{0} is a bare repository, which has no files to check. Name a range, or run this in a worktree.",
              tree.root().toString()));
    }
    Map<String, FilePair> own =
        scope instanceof ChangeScope.Index ? git.staged() : git.uncommitted();
    Change change = changeOf(own);
    for (String parent : tree.mergeHeads()) {
      Map<String, FilePair> fromParent = git.between(commit(parent), commit("HEAD"));
      own.forEach((path, pair) -> fromParent.merge(path, pair, FilePair::followedBy));
      change = MergeChange.ownPart(change, changeOf(fromParent));
    }
    return change;
  }

  /** What a commit changed against its first parent; empty if this clone cannot tell. */
  Optional<List<ChangedFile>> madeBy(String commit) {
    try {
      Change change = changeOf(git.between(commit(commit + "^"), commit(commit)));
      return unreadable(change).isEmpty() ? Optional.of(change.files()) : Optional.empty();
    } catch (IOException | CairnException e) {
      return Optional.empty();
    }
  }

  private Change read(ChangeScope.Range range) throws IOException {
    String from = commit(range.from());
    String to = commit(range.to());
    String forkPoint =
        git.mergeBase(from, to)
            .orElseThrow(
                () ->
                    notFetched(
                        Message.of(
                            "{0} and {1} share no commit.",
                            shown(range.from()), shown(range.to()))));
    try {
      Change change = changeOf(git.between(forkPoint, to));
      if (unreadable(change).isEmpty()) {
        return change;
      }
    } catch (IOException e) {
      if (!tree.isPartial()) {
        throw e;
      }
    }
    throw failure(
        Message.of(
            "This partial clone lacks files of the range, and Cairn fetches nothing. Run: git diff --stat {0} {1}",
            forkPoint, to));
  }

  private Change changeOf(Map<String, FilePair> pairs) throws IOException {
    ChangeBuilder change = new ChangeBuilder(manifests);
    for (Map.Entry<String, FilePair> file : pairs.entrySet()) {
      FilePair pair = file.getValue();
      if (!pair.isSame() && ChangeBuilder.counts(file.getKey())) {
        change.add(file.getKey(), version(pair.before()), version(pair.after()));
      }
    }
    return change.build(prefix);
  }

  private FileVersion version(FilePair.Side side) throws IOException {
    if (side.file() != null) {
      return FileVersion.onDisk(side.file());
    }
    Optional<FileVersion> stored =
        side.blob().isEmpty() ? Optional.of(FileVersion.ABSENT) : git.blob(side.blob());
    if (stored.isEmpty() && !tree.isPartial()) {
      throw new IOException("the blob " + side.blob() + " is missing");
    }
    return stored.orElse(FileVersion.UNREADABLE);
  }

  private static List<SkippedFile> unreadable(Change change) {
    List<SkippedFile> files = new ArrayList<>(change.skipped());
    files.removeIf(file -> file.cause() != SkippedFile.Cause.UNREADABLE);
    return files;
  }

  private String commit(String revision) throws IOException {
    return git.commit(revision)
        .orElseThrow(
            () ->
                notFetched(Message.of("\"{0}\" names no commit in this clone.", shown(revision))));
  }

  private CairnException notFetched(Message problem) {
    return failure(
        tree.isShallow()
            ? Message.of("{0} The clone is shallow. Run: git fetch --unshallow", problem)
            : Message.of("{0} Correct the range, or run: git fetch", problem));
  }

  private static CairnException failure(Message explanation) {
    return new CairnException(CairnException.Code.GIT, explanation);
  }

  private static String shown(String revision) {
    return Text.excerpt(revision, 60);
  }
}
