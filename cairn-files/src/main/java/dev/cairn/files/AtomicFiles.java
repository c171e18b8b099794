package dev.cairn.files;

import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * Replaces files so that a reader, or a crash, sees all of the old content or all of the new. A
 * link at the target is replaced, never followed.
 */
public final class AtomicFiles {
  private static final String TEMP_PREFIX = ".cairn-";
  private static final String TEMP_SUFFIX = ".tmp";

  /** Matches the temporary files, in the syntax of {@code .gitignore}. */
  public static final String TEMP_PATTERN = TEMP_PREFIX + "*" + TEMP_SUFFIX;

  private static final Duration ABANDONED_AFTER = Duration.ofMinutes(10);
  private static final boolean WINDOWS = File.separatorChar == '\\';
  private static final int MOVE_ATTEMPTS = 10;
  private static final long NO_TAIL = -1;

  private AtomicFiles() {}

  /** Writes a file, and any missing folder above it. It is on disk when this returns. */
  public static void write(Path file, byte[] content) throws IOException {
    createFolders(folderOf(file));
    replace(file, true, NO_TAIL, ByteBuffer.wrap(content));
    syncFolder(folderOf(file));
  }

  /**
   * Like {@link #write}, but only the file's first {@code length} bytes are replaced. The system
   * copies the rest, so a long file costs no memory.
   */
  public static void replaceStart(Path file, long length, byte[] start) throws IOException {
    createFolders(folderOf(file));
    replace(file, true, Files.exists(file) ? length : NO_TAIL, ByteBuffer.wrap(start));
    syncFolder(folderOf(file));
  }

  /** Like {@link #write} without waiting for the disk, for a file that can be made again. */
  public static void writeUnsynced(Path file, byte[] content) throws IOException {
    writeUnsynced(file, ByteBuffer.wrap(content));
  }

  static void writeUnsynced(Path file, ByteBuffer... parts) throws IOException {
    if (!Files.isDirectory(folderOf(file))) {
      Files.createDirectories(folderOf(file));
    }
    replace(file, false, NO_TAIL, parts);
  }

  /** Gives a file or a folder a sibling's name in one step, which is on disk when this returns. */
  public static void rename(Path from, Path to) throws IOException {
    move(from, to);
    syncFolder(folderOf(to));
  }

  /** Creates a folder and those above it, so that they survive a power cut. */
  public static void createFolders(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      createFolders(folderOf(folder));
      Files.createDirectories(folder);
      syncFolder(folderOf(folder));
    }
  }

  /** Whether this is the name of a write in progress, or of one that was killed. */
  public static boolean isTemporary(String fileName) {
    return fileName.startsWith(TEMP_PREFIX) && fileName.endsWith(TEMP_SUFFIX);
  }

  /** Deletes what killed writers left in {@code folder}, once it is too old to be in use. */
  public static void removeLeftovers(Path folder) {
    long cutoff = System.currentTimeMillis() - ABANDONED_AFTER.toMillis();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
      for (Path file : files) {
        if (isTemporary(file.getFileName().toString())
            && Files.getLastModifiedTime(file, LinkOption.NOFOLLOW_LINKS).toMillis() < cutoff) {
          Files.deleteIfExists(file);
        }
      }
    } catch (IOException | DirectoryIteratorException e) {
      // Leftovers are never read, so they can wait for the next attempt.
    }
  }

  static Path folderOf(Path file) throws IOException {
    Path folder = file.toAbsolutePath().getParent();
    if (folder == null) {
      throw new NoSuchFileException(file.toString());
    }
    return folder;
  }

  private static void replace(Path file, boolean durable, long tailStart, ByteBuffer... parts)
      throws IOException {
    String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
    Path temp = file.resolveSibling(TEMP_PREFIX + unique + TEMP_SUFFIX);
    FileChannel channel =
        FileChannel.open(temp, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    try {
      try (channel) {
        copyPermissions(file, temp);
        for (ByteBuffer part : parts) {
          while (part.hasRemaining()) {
            channel.write(part);
          }
        }
        if (tailStart != NO_TAIL) {
          copyTail(file, tailStart, channel);
        }
        if (durable) {
          channel.force(true);
        }
      }
      move(temp, file);
    } catch (IOException e) {
      Files.deleteIfExists(temp);
      throw e;
    }
  }

  private static void copyTail(Path from, long start, FileChannel to) throws IOException {
    try (FileChannel source =
        FileChannel.open(from, StandardOpenOption.READ, LinkOption.NOFOLLOW_LINKS)) {
      for (long at = start; at < source.size(); ) {
        at += source.transferTo(at, source.size() - at, to);
      }
    }
  }

  private static void copyPermissions(Path from, Path to) throws IOException {
    PosixFileAttributeView view = Files.getFileAttributeView(to, PosixFileAttributeView.class);
    if (view != null && Files.isRegularFile(from, LinkOption.NOFOLLOW_LINKS)) {
      try {
        view.setPermissions(Files.getPosixFilePermissions(from));
      } catch (FileSystemException e) {
        // Some mounts have no permissions to set.
      }
    }
  }

  /** Windows refuses to replace a file while a reader or a virus scanner has it open. */
  private static void move(Path temp, Path file) throws IOException {
    for (int attempt = 1; ; attempt++) {
      try {
        Files.move(temp, file, StandardCopyOption.ATOMIC_MOVE);
        return;
      } catch (FileSystemException e) {
        if (!WINDOWS || attempt == MOVE_ATTEMPTS) {
          throw e;
        }
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(1L << attempt));
      }
    }
  }

  private static void syncFolder(Path folder) throws IOException {
    try (FileChannel channel = FileChannel.open(folder, StandardOpenOption.READ)) {
      channel.force(true);
    } catch (AccessDeniedException e) {
      // Windows cannot open a folder; its journal keeps the move.
    }
  }
}
