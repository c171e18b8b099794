package dev.cairn.runtime.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.repository.internal.Head;
import dev.cairn.domain.store.Cache;
import dev.cairn.files.AtomicFiles;
import dev.cairn.git.GitFiles;
import dev.cairn.git.WorkTree;
import dev.cairn.git.change.RepositoryQueries;
import dev.cairn.git.checkout.GitCheckout;
import dev.cairn.store.markdown.index.JsonProjectIndex;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** Keeps each project's fingerprint in its home folder, and holds its folder against that. */
record FolderFingerprints(
    JsonProjectIndex index, CacheFolders caches, Map<String, String> environment) {
  private static final String FILE = ".fingerprint";

  /** Whether the folder still holds the project's repository, or a clone of it. */
  boolean recognises(String slug, FoundProject place) {
    boolean own = !isReplaced(slug, place);
    caches.handTo(place.root(), own ? "" : current(place).stamp());
    return own;
  }

  /**
   * Comes with each write, since reading changes no file. The fingerprint learns of a first commit,
   * a new remote or a new clone, and a project that has none gains one.
   */
  void refresh(String slug, FoundProject place) {
    FolderFingerprint now = current(place);
    FolderFingerprint known = stored(slug).orElse(now);
    // Another tool may have given the project several folders.
    if (known.folder().equals(now.folder())
        && !isReplaced(slug, place)
        && !hasLostRepository(slug, place)) {
      boolean same = known.stamp().equals(now.stamp()) && !known.commit().isEmpty();
      save(slug, now.withCommit(same ? known.commit() : headOf(place)));
    }
  }

  /** Whether the project was last seen in this folder, and another repository is there now. */
  boolean isReplaced(String slug, FoundProject place) {
    FolderFingerprint now = current(place);
    FolderFingerprint known = stored(slug).orElse(now);
    // It comes first in every command, where it is nearly always the very same repository.
    return known.isInPlaceOf(now) && !known.stamp().equals(now.stamp()) && isUnrelated(slug, place);
  }

  /** Whether the folder, wherever it is, is known not to hold the project's repository. */
  boolean isUnrelated(String slug, FoundProject place) {
    return stored(slug)
        .filter(known -> known.isUnrelatedTo(current(place), id -> hasCommit(place, id)))
        .isPresent();
  }

  boolean wasSeenIn(String slug, FoundProject place) {
    return stored(slug).filter(known -> known.folder().equals(current(place).folder())).isPresent()
        && !isReplaced(slug, place);
  }

  boolean hasLostRepository(String slug, FoundProject place) {
    return WorkTree.around(place.root()).isEmpty()
        && place.root().toFile().exists()
        && wasSeenIn(slug, place)
        && stored(slug).filter(known -> !known.repository().isEmpty()).isPresent();
  }

  /** Takes what the folder holds now for the project's. */
  void take(String slug, FoundProject place) {
    save(slug, current(place).withCommit(headOf(place)));
  }

  void drop(String slug) {
    try {
      Files.deleteIfExists(fileOf(slug));
    } catch (IOException e) {
      throw Folders.failure(fileOf(slug), e);
    }
  }

  private Optional<FolderFingerprint> stored(String slug) {
    return FolderFingerprint.parse(GitFiles.read(fileOf(slug)));
  }

  private void save(String slug, FolderFingerprint fingerprint) {
    try {
      if (!GitFiles.read(fileOf(slug)).equals(fingerprint.text())
          && Files.isDirectory(index.folderOf(slug))) {
        AtomicFiles.writeUnsynced(fileOf(slug), fingerprint.text().getBytes(UTF_8));
      }
    } catch (IOException e) {
      // The write that this comes with reports a home that cannot be written.
    }
  }

  /** A repository that cannot be read is not known to be another. */
  private boolean hasCommit(FoundProject place, String commit) {
    try {
      return new RepositoryQueries(place.root(), environment).commit(commit).isPresent();
    } catch (CairnException e) {
      return true;
    }
  }

  private String headOf(FoundProject place) {
    return GitCheckout.headOf(place.root(), environment, Cache.NONE).map(Head::commit).orElse("");
  }

  private static FolderFingerprint current(FoundProject place) {
    return FolderFingerprint.of(place.identity(), WorkTree.around(place.root()));
  }

  private Path fileOf(String slug) {
    return index.folderOf(slug).resolve(FILE);
  }
}
