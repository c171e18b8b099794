package dev.cairn.files;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;

/**
 * Tells, without opening a file, that it has not changed. Take the stamp before reading, keep it
 * with what was read, and later ask whether a new stamp {@link #matches}.
 *
 * <p>A second write in the same tick of the file system's clock would leave the same times, so a
 * stamp that is taken just after a write matches nothing, not even itself.
 *
 * @param bits a digest of the file's size, times and identity, fit for keeping in a cache
 */
public record FileStamp(long bits) {
  /** Matches nothing. */
  public static final FileStamp UNKNOWN = new FileStamp(0);

  private static final FileStamp MISSING = new FileStamp(2);
  private static final long FINE_TICK_MILLIS = 50;
  private static final long COARSE_TICK_MILLIS = 2_050;
  private static final boolean UNIX =
      FileSystems.getDefault().supportedFileAttributeViews().contains("unix");

  /** The stamp of a file, a folder or a link itself. Absence has a stamp too. */
  public static FileStamp of(Path file) {
    return of(file, System.currentTimeMillis());
  }

  /** Like {@link #of(Path)}, given a time that is not later than now. */
  public static FileStamp of(Path file, long nowMillis) {
    try {
      return UNIX ? unix(file, nowMillis) : portable(file, nowMillis);
    } catch (NoSuchFileException e) {
      return MISSING;
    } catch (IOException e) {
      return UNKNOWN;
    }
  }

  /** True only if the file is certain to be as it was when {@code earlier} was taken. */
  public boolean matches(FileStamp earlier) {
    return bits == earlier.bits && isKnown();
  }

  /** False if the file could change again without changing its stamp. */
  public boolean isKnown() {
    return bits != UNKNOWN.bits;
  }

  /** The change time moves with every write, even for tools that put the modified time back. */
  private static FileStamp unix(Path file, long nowMillis) throws IOException {
    Map<String, Object> stat =
        Files.readAttributes(file, "unix:ctime,size,ino", LinkOption.NOFOLLOW_LINKS);
    if (stat.get("ctime") instanceof FileTime changed
        && stat.get("size") instanceof Long size
        && stat.get("ino") instanceof Long inode) {
      return digest(changed, size, inode, nowMillis);
    }
    return UNKNOWN;
  }

  private static FileStamp portable(Path file, long nowMillis) throws IOException {
    BasicFileAttributes stat =
        Files.readAttributes(file, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
    long identity = stat.creationTime().toMillis() + Objects.hashCode(stat.fileKey());
    return digest(stat.lastModifiedTime(), stat.size(), identity, nowMillis);
  }

  private static FileStamp digest(FileTime changed, long size, long identity, long nowMillis) {
    long nanos = changed.to(TimeUnit.NANOSECONDS);
    long tick = nanos % 1_000_000_000 == 0 ? COARSE_TICK_MILLIS : FINE_TICK_MILLIS;
    if (nowMillis - nanos / 1_000_000 < tick) {
      return UNKNOWN;
    }
    return new FileStamp(mix(mix(mix(nanos) + size) + identity) | 1);
  }

  private static long mix(long value) {
    long spread = value * 0x9E3779B97F4A7C15L;
    return spread ^ (spread >>> 32);
  }
}
