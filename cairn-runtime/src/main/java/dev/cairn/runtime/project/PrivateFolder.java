package dev.cairn.runtime.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.store.Cache;
import dev.cairn.domain.text.Json;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.Tree;
import dev.cairn.domain.trail.internal.PrivateFiles;
import dev.cairn.domain.trail.internal.Stored;
import dev.cairn.files.AtomicFiles;
import dev.cairn.files.MalformedText;
import dev.cairn.files.PlainJson;
import dev.cairn.files.SafePaths;
import dev.cairn.files.WriteLock;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A folder in a project's home folder: files of JSON lines that only the owner can open. Taking a
 * turn makes the folder, so reading never does.
 */
public final class PrivateFolder implements PrivateFiles {
  private static final String SUFFIX = ".jsonl";
  private static final int MAX_BYTES = 16 << 20;
  private static final Duration PATIENCE = Duration.ofMillis(500);

  private final IndexedLocation site;
  private final RegisteringHandoff handoff;
  private final String folderName;

  public PrivateFolder(RegisteringHandoff handoff, String folderName) {
    this.folderName = folderName;
    this.handoff = handoff;
    site = handoff.site();
  }

  @Override
  public List<Stored> read(String name) {
    List<Stored> records = new ArrayList<>();
    try {
      for (String line :
          new String(SafePaths.readBytes(file(name), MAX_BYTES), UTF_8).split("\n", 0)) {
        try {
          records.add(new Stored(PlainJson.readObject(line)));
        } catch (MalformedText cutShort) {
          // The other lines are whole.
        }
      }
    } catch (IOException missing) {
      // It holds nothing.
    }
    return records;
  }

  @Override
  public void write(String name, List<Tree> records) {
    try {
      if (records.isEmpty()) {
        Files.deleteIfExists(file(name));
      } else {
        AtomicFiles.writeUnsynced(ownersOnly(file(name)), lines(records));
      }
    } catch (IOException e) {
      // The session goes on without.
    }
  }

  @Override
  public long append(String name, List<Tree> records) {
    try {
      Path file = ownersOnly(file(name));
      Files.write(file, lines(records), StandardOpenOption.APPEND, LinkOption.NOFOLLOW_LINKS);
      return Files.size(file);
    } catch (IOException e) {
      return 0;
    }
  }

  @Override
  public List<String> names(String prefix) {
    File[] files = folder().map(folder -> folder.toFile().listFiles()).orElse(new File[0]);
    Map<String, Long> written = new HashMap<>();
    for (File file : files) {
      String name = file.getName();
      if (name.startsWith(prefix) && name.endsWith(SUFFIX)) {
        written.put(name.substring(0, name.length() - SUFFIX.length()), file.lastModified());
      }
    }
    List<String> names = new ArrayList<>(written.keySet());
    names.sort(
        (one, other) ->
            Long.compare(written.getOrDefault(other, 0L), written.getOrDefault(one, 0L)));
    return names;
  }

  @Override
  public boolean hasHome() {
    return site.slug().isPresent();
  }

  @Override
  public Cache.Turn takeTurn() {
    try {
      Path folder = folder().orElseGet(() -> handoff.registerFolder().resolve(folderName));
      SafePaths.refuseLink(folder);
      Path ignore = folder.resolve(".gitignore");
      if (!ignore.toFile().exists()) {
        Files.createDirectories(folder);
        restrict(folder);
        // Some people keep Cairn's home in Git.
        Files.writeString(ignore, "*\n");
      }
      AtomicFiles.removeLeftovers(folder);
      return WriteLock.acquire(folder.resolve(".lock"), PATIENCE)::close;
    } catch (IOException | CairnException e) {
      return () -> {};
    }
  }

  @Override
  public void erase() {
    folder().ifPresent(Folders::delete);
  }

  private Optional<Path> folder() {
    return site.slug().map(slug -> handoff.index().folderOf(slug).resolve(folderName));
  }

  private Path file(String name) throws IOException {
    Path folder = folder().orElseThrow(() -> new IOException("not registered"));
    SafePaths.refuseLink(folder);
    return SafePaths.inside(folder, name + SUFFIX);
  }

  /** A file is restricted while it is empty, and whatever replaces it takes its permissions. */
  private static Path ownersOnly(Path file) throws IOException {
    if (file.toFile().createNewFile()) {
      restrict(file);
    }
    return file;
  }

  /** Windows has no such bits. There, the user's profile keeps others out. */
  private static void restrict(Path path) throws IOException {
    if (path.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      String mode = Files.isDirectory(path) ? "rwx------" : "rw-------";
      Files.setPosixFilePermissions(path, PosixFilePermissions.fromString(mode));
    }
  }

  private static byte[] lines(List<Tree> records) {
    StringBuilder text = new StringBuilder();
    for (Tree record : records) {
      text.append(Json.write(record, Language.ENGLISH)).append('\n');
    }
    return text.toString().getBytes(UTF_8);
  }
}
