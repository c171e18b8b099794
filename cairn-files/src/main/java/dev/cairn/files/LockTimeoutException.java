package dev.cairn.files;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;

/** Other writers held a lock for longer than this one would wait. */
public final class LockTimeoutException extends IOException {
  private final transient Path file;
  private final Duration waited;

  LockTimeoutException(Path file, Duration waited) {
    super("Waited " + waited.toMillis() + " ms for another writer to release " + file);
    this.file = file;
    this.waited = waited;
  }

  public Path file() {
    return file;
  }

  public Duration waited() {
    return waited;
  }
}
