package dev.cairn.runtime.layer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.layer.internal.LayerPin;
import dev.cairn.domain.store.Cache;
import dev.cairn.domain.text.Message;
import dev.cairn.files.AtomicFiles;
import dev.cairn.files.FileFaults;
import dev.cairn.files.SafePaths;
import dev.cairn.files.Sha256;
import dev.cairn.files.WriteLock;
import dev.cairn.git.CommittedStore;
import dev.cairn.git.WorkTree;
import dev.cairn.git.checkout.GitCheckout;
import dev.cairn.git.layer.LayerClone;
import dev.cairn.runtime.project.Folders;
import dev.cairn.runtime.project.FoundProject;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Copies a source's store to the shelf, where it appears whole or not at all. */
record LayerFetch(Path shelf, LayerPin pin, LayerClone remote) {
  private static final int MAX_FILE_BYTES = 1 << 20;

  LayerPin run() {
    try {
      AtomicFiles.createFolders(shelf);
      WriteLock lock = WriteLock.acquire(shelf.resolve(".lock"), WriteLock.PATIENCE);
      try (lock) {
        if (isPlainFolder()) {
          Map<String, byte[]> files = filesIn(Path.of(pin.source(), FoundProject.STORE));
          return shelved(files, digest(files));
        }
        String commit = remote.fetch(pin.commit());
        return shelved(CommittedStore.filesAt(remote.folder(), commit), commit);
      }
    } catch (IOException e) {
      throw FileFaults.notWritten(shelf, e);
    }
  }

  /** Git has nothing to give of a store that is not committed at the top of a repository. */
  private boolean isPlainFolder() {
    if (!pin.isFolder() || !Files.isDirectory(Path.of(pin.source(), FoundProject.STORE))) {
      return false;
    }
    Path folder = Folders.real(Path.of(pin.source()));
    return WorkTree.around(folder)
        .filter(tree -> tree.root().equals(folder))
        .flatMap(tree -> GitCheckout.headOf(folder, remote.environment(), Cache.NONE))
        .filter(head -> !CommittedStore.filesAt(folder, head.commit()).isEmpty())
        .isEmpty();
  }

  private LayerPin shelved(Map<String, byte[]> files, String commit) throws IOException {
    if (files.isEmpty()) {
      throw CairnException.refused(
          Message.of(
              "{0} has no repo store. Run `cairn init --store repo` there, and commit it.",
              pin.source()));
    }
    if (!pin.commit().isEmpty() && !pin.commit().equals(commit)) {
      throw CairnException.refused(
          Message.of(
              "{0} is no longer as it was pinned. `cairn layer update` moves to its latest.",
              pin.source()));
    }
    if (Files.notExists(shelf.resolve(commit).resolve(FoundProject.STORE))) {
      Path unfinished = shelf.resolve("unfinished");
      Folders.delete(unfinished);
      Folders.delete(shelf.resolve(commit));
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        AtomicFiles.writeUnsynced(
            unfinished.resolve(FoundProject.STORE).resolve(file.getKey()), file.getValue());
      }
      AtomicFiles.rename(unfinished, shelf.resolve(commit));
    }
    return pin.at(commit);
  }

  private static Map<String, byte[]> filesIn(Path store) throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    try (Stream<Path> paths = Files.find(store, 2, (path, kind) -> kind.isRegularFile())) {
      for (Path file : paths.toList()) {
        String path = store.relativize(file).toString().replace(File.separatorChar, '/');
        if (CommittedStore.isRecord(path)) {
          files.put(path, SafePaths.readBytes(file, MAX_FILE_BYTES));
        }
      }
    }
    return files;
  }

  /** Stands in for a commit. */
  private static String digest(Map<String, byte[]> files) {
    MessageDigest digest = Sha256.create();
    files.forEach(
        (path, bytes) -> {
          digest.update((path + "\0" + bytes.length + "\0").getBytes(UTF_8));
          digest.update(bytes);
        });
    return HexFormat.of().formatHex(digest.digest(), 0, 20);
  }
}
