package dev.cairn.git.checkout;

import dev.cairn.domain.repository.internal.Head;
import dev.cairn.domain.source.ProjectFiles;
import dev.cairn.files.TextFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The files of HEAD, or of the disk. The repository stays open until HEAD moves or it is closed.
 */
final class TrackedFiles implements ProjectFiles, AutoCloseable {

  static final int MAX_BYTES = 4 << 20;

  private final Path projectDir;
  private final Supplier<Optional<Head>> head;
  private @Nullable Snapshot open;

  TrackedFiles(Path projectDir, Supplier<Optional<Head>> head) {
    this.projectDir = projectDir;
    this.head = head;
  }

  @Override
  public String revision() {
    return head.get().map(Head::commit).orElseGet(() -> new Disk(projectDir).revision());
  }

  @Override
  public synchronized List<String> paths() {
    return head.get()
        .map(at -> ask(at, Snapshot::paths).orElse(List.of()))
        .orElseGet(() -> new Disk(projectDir).filesBelow(""));
  }

  @Override
  public synchronized Map<String, String> versions() {
    return head.get()
        .map(at -> ask(at, Snapshot::blobIds).orElse(Map.of()))
        .orElseGet(() -> new Disk(projectDir).versions());
  }

  @Override
  public synchronized Optional<String> read(String path) {
    return head.get()
        .map(at -> ask(at, snapshot -> snapshot.content(path)).flatMap(content -> content))
        .orElseGet(() -> new Disk(projectDir).content(path))
        .filter(content -> !TextFile.isBinary(content))
        .map(TextFile::lenient);
  }

  @Override
  public synchronized void close() {
    if (open != null) {
      open.close();
      open = null;
    }
  }

  private <T> Optional<T> ask(Head at, Snapshot.Query<T> query) {
    if (open == null || !open.commit().name().equals(at.commit())) {
      close();
      open = Snapshot.open(projectDir, at.commit()).orElse(null);
    }
    return open == null ? Optional.empty() : open.ask(query);
  }
}
