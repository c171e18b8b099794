package dev.cairn.files;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * Excludes other writers, in this process and in others, until it is closed. It is an OS lock on a
 * permanent file, so a killed process leaves no lock behind. It is not reentrant.
 */
public final class WriteLock implements AutoCloseable {
  /** How long a writer should be prepared to wait. */
  public static final Duration PATIENCE = Duration.ofSeconds(30);

  // Two bytes are locked. Only the holder of the turnstile may wait for the lock, so a writer that
  // has just finished cannot take the lock again ahead of those that were waiting.
  private static final long TURNSTILE = 0;
  private static final long LOCK = 1;

  // Static because OS locks belong to the process: on POSIX, closing any channel to the file
  // releases them all, so only one thread of the JVM may have it open.
  private static final Map<Path, Semaphore> GATES = new ConcurrentHashMap<>();

  private final Semaphore gate;
  private final FileChannel channel;
  private final AtomicBoolean held = new AtomicBoolean(true);

  private WriteLock(Semaphore gate, FileChannel channel) {
    this.gate = gate;
    this.channel = channel;
  }

  /**
   * Locks {@code file}, which is created if need be, in a folder that must exist.
   *
   * @throws LockTimeoutException if other writers held it for all of {@code patience}
   */
  public static WriteLock acquire(Path file, Duration patience) throws IOException {
    long deadline = System.nanoTime() + patience.toNanos();
    Semaphore gate = gate(file);
    try {
      if (!gate.tryAcquire(patience.toNanos(), TimeUnit.NANOSECONDS)) {
        throw new LockTimeoutException(file, patience);
      }
      FileChannel channel = null;
      boolean locked = false;
      try {
        channel = open(file);
        locked = lock(channel, deadline);
        if (!locked) {
          throw new LockTimeoutException(file, patience);
        }
        return new WriteLock(gate, channel);
      } finally {
        if (!locked) {
          release(gate, channel);
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("Interrupted while waiting for " + file);
    }
  }

  /** False once it has been closed. */
  boolean isHeld() {
    return held.get();
  }

  /** Fails once it has been closed. */
  public void requireHeld() {
    if (!isHeld()) {
      throw new IllegalStateException("The writer is closed");
    }
  }

  @Override
  public void close() {
    if (held.getAndSet(false)) {
      release(gate, channel);
    }
  }

  private static Semaphore gate(Path file) throws IOException {
    Path key = AtomicFiles.folderOf(file).toRealPath().resolve(file.getFileName());
    Semaphore fresh = new Semaphore(1, true);
    return Objects.requireNonNullElse(GATES.putIfAbsent(key, fresh), fresh);
  }

  private static FileChannel open(Path file) throws IOException {
    if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      SafePaths.requireRegularFile(file);
    }
    return FileChannel.open(
        file, StandardOpenOption.CREATE, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS);
  }

  private static boolean lock(FileChannel channel, long deadline)
      throws IOException, InterruptedException {
    try (FileLock turnstile = poll(channel, TURNSTILE, 8, deadline)) {
      return turnstile != null && poll(channel, LOCK, 1, deadline) != null;
    }
  }

  private static @Nullable FileLock poll(
      FileChannel channel, long position, int longestPauseMillis, long deadline)
      throws IOException, InterruptedException {
    FileLock lock = tryLock(channel, position);
    while (lock == null && System.nanoTime() - deadline < 0) {
      Thread.sleep(1L + ThreadLocalRandom.current().nextInt(longestPauseMillis));
      lock = tryLock(channel, position);
    }
    return lock;
  }

  private static @Nullable FileLock tryLock(FileChannel channel, long position) throws IOException {
    try {
      return channel.tryLock(position, 1, false);
    } catch (OverlappingFileLockException heldThroughAnotherClassLoader) {
      return null;
    }
  }

  private static void release(Semaphore gate, @Nullable FileChannel channel) {
    try {
      if (channel != null) {
        channel.close();
      }
    } catch (IOException e) {
      // Nothing was written to it, and the OS drops the lock with the descriptor regardless.
    } finally {
      gate.release();
    }
  }
}
