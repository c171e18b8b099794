package dev.cairn.files;

import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Text;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;

/** Other writers held a lock for longer than this one would wait. */
public final class LockTimeoutException extends IOException {
  final transient Message explanation;

  LockTimeoutException(Path file, Duration waited) {
    super("Waited " + waited.toMillis() + " ms for another writer to release " + file);
    explanation =
        Message.of(
            "Waited {0} seconds for another Cairn to release {1}. Let it finish, and try again.",
            waited.toSeconds(), Text.oneLine(file.toString()));
  }
}
