package dev.cairn.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/** The other process of {@link WriteLockTest}. */
final class LockUser {
  static final int ROUNDS = 40;

  private LockUser() {}

  public static void main(String[] args) throws IOException {
    Path folder = Path.of(args[1]);
    if (args[0].equals("count")) {
      count(folder);
      return;
    }
    try (WriteLock lock = WriteLock.acquire(folder.resolve("lock"), Duration.ofMillis(50))) {
      System.out.println("locked");
      while (args[0].equals("hold") && lock.isHeld() && System.in.read() >= 0) {
        // Held until the test ends this process.
      }
    } catch (LockTimeoutException e) {
      System.out.println("busy");
    }
  }

  /** Adds to a counter in a way that loses updates unless the lock works. */
  static int count(Path folder) throws IOException {
    Path counter = folder.resolve("count");
    int count = 0;
    for (int round = 0; round < ROUNDS; round++) {
      WriteLock lock = WriteLock.acquire(folder.resolve("lock"), WriteLock.PATIENCE);
      try (lock) {
        count = Integer.parseInt(Files.readString(counter)) + 1;
        Files.writeString(counter, Integer.toString(count));
      }
    }
    return count;
  }
}
