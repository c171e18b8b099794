package dev.cairn.runtime.project;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.files.AtomicFiles;
import dev.cairn.git.GitFiles;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;

/** The caches in Cairn's home: one folder for each checkout, named by a hash of its path. */
public record CacheFolders(Path root) {

  public Path of(Path checkout) {
    return root.resolve(Long.toHexString(Ids.hash(checkout.toString())));
  }

  /**
   * Erases a checkout's cache when its folder has changed hands.
   *
   * @param occupant empty for the registered project, else what tells the repository that is there
   */
  void handTo(Path checkout, String occupant) {
    Path mark = of(checkout).resolve("occupant");
    try {
      if (!GitFiles.read(mark).equals(occupant)) {
        Folders.delete(of(checkout));
        AtomicFiles.writeUnsynced(mark, occupant.getBytes(StandardCharsets.UTF_8));
      }
    } catch (IOException | CairnException e) {
      // A cache never fails.
    }
  }

  /**
   * A name does not tell whose a cache was, so the only sure way to erase one is to spare others.
   */
  void eraseAllBut(Collection<Path> checkouts) {
    Set<Path> spared = new HashSet<>(checkouts.stream().map(this::of).toList());
    File[] caches = root.toFile().listFiles(file -> file.getName().matches("[0-9a-f]{1,16}"));
    for (File cache : caches == null ? new File[0] : caches) {
      if (!spared.contains(cache.toPath())) {
        Folders.delete(cache.toPath());
      }
    }
  }
}
