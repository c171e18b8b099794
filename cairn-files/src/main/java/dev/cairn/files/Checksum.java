package dev.cairn.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.zip.Adler32;
import java.util.zip.CRC32;

/**
 * Tells one file's bytes from another's. Both sums are native code, so they are quick at start-up.
 */
public final class Checksum {
  public static final long OF_NOTHING = 1;

  private static final int CHUNK = 64 << 10;

  private final CRC32 crc = new CRC32();
  private final Adler32 adler = new Adler32();

  private Checksum() {}

  public static long of(byte[] bytes) {
    Checksum sum = new Checksum();
    sum.add(bytes, bytes.length);
    return sum.value();
  }

  /** A file that does not exist has no bytes. */
  public static long of(Path file) throws IOException {
    if (Files.notExists(file, LinkOption.NOFOLLOW_LINKS)) {
      return OF_NOTHING;
    }
    byte[] chunk = new byte[(int) Math.min(SafePaths.requireRegularFile(file) + 1, CHUNK)];
    Checksum sum = new Checksum();
    try (InputStream in = Files.newInputStream(file, LinkOption.NOFOLLOW_LINKS)) {
      for (int length = in.read(chunk); length >= 0; length = in.read(chunk)) {
        sum.add(chunk, length);
      }
    }
    return sum.value();
  }

  private void add(byte[] bytes, int length) {
    crc.update(bytes, 0, length);
    adler.update(bytes, 0, length);
  }

  private long value() {
    return crc.getValue() << Integer.SIZE | adler.getValue();
  }
}
