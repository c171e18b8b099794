package dev.cairn.runtime.project;

import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.git.WorkTree;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * What a project's folder held when it was last seen. Paths and addresses are kept as hashes, since
 * an address may hold a password.
 *
 * @param repository where its Git repository lies; this and the rest are empty without one
 * @param stamp equal as long as that is the very same repository, and no other clone of it
 * @param commit one that the repository had
 */
record FolderFingerprint(
    String folder, String repository, String stamp, String commit, String remotes) {
  private static final int FIELDS = 5;

  /** All but the commit, which takes longer to read and is seldom needed. */
  static FolderFingerprint of(Path folder, Optional<WorkTree> tree) {
    if (tree.isEmpty()) {
      return new FolderFingerprint(hash(folder), "", "", "", "");
    }
    List<String> remotes = new ArrayList<>();
    for (String url : tree.get().remoteUrls()) {
      remotes.add(hash(ownerAndName(url)));
    }
    return new FolderFingerprint(
        hash(folder),
        hash(tree.get().commonDir()),
        tree.get().birthStamp(),
        "",
        String.join(" ", remotes));
  }

  static Optional<FolderFingerprint> parse(String text) {
    String[] fields = text.split(",", -1);
    return fields.length == FIELDS
        ? Optional.of(new FolderFingerprint(fields[0], fields[1], fields[2], fields[3], fields[4]))
        : Optional.empty();
  }

  String text() {
    return String.join(",", folder, repository, stamp, commit, remotes);
  }

  FolderFingerprint withCommit(String id) {
    return new FolderFingerprint(folder, repository, stamp, id, remotes);
  }

  boolean isInPlaceOf(FolderFingerprint other) {
    return folder.equals(other.folder) && repository.equals(other.repository);
  }

  /** Whether that is a repository which shares neither a remote nor the commit with this one. */
  boolean isUnrelatedTo(FolderFingerprint now, Predicate<String> hasCommit) {
    if (now.stamp.isEmpty() || stamp.equals(now.stamp) || (commit.isEmpty() && remotes.isEmpty())) {
      return false;
    }
    for (String remote : remotes.split(" ", -1)) {
      if (!remote.isEmpty() && now.remotes.contains(remote)) {
        return false;
      }
    }
    return commit.isEmpty() || !hasCommit.test(commit);
  }

  /** The same over SSH and HTTPS. */
  private static String ownerAndName(String url) {
    String path = url.toLowerCase(Locale.ROOT).replace(':', '/');
    for (String ending : List.of("/", ".git", "/")) {
      path = path.endsWith(ending) ? path.substring(0, path.length() - ending.length()) : path;
    }
    return path.substring(path.lastIndexOf('/', path.lastIndexOf('/') - 1) + 1);
  }

  private static String hash(Object value) {
    return Long.toHexString(Ids.hash(value.toString()));
  }
}
