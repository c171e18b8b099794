package dev.cairn.files;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.zip.CRC32;

/**
 * Keeps derived bytes in checksummed files. It never fails: a file that is damaged, or that another
 * build wrote, is absent, and what cannot be written is forgotten.
 */
public final class CacheFolder {
  private static final int MAX_BYTES = 256 << 20;

  private final Path folder;
  private final byte[] build;

  /** {@code build} identifies the code that gives the bytes their meaning. */
  public CacheFolder(Path folder, String build) {
    this.folder = folder;
    this.build = build.getBytes(StandardCharsets.UTF_8);
  }

  /** The bytes last written under {@code name}, in a buffer of their own that has an array. */
  public Optional<ByteBuffer> read(String name) {
    try {
      Path file = SafePaths.inside(folder, name);
      if (SafePaths.requireRegularFile(file) > MAX_BYTES) {
        return Optional.empty();
      }
      // Unlike a channel, this needs no second buffer of the same size.
      try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
        int checksum = in.readInt();
        byte[] content = new byte[(int) in.length() - Integer.BYTES];
        in.readFully(content);
        ByteBuffer buffer = ByteBuffer.wrap(content);
        return checksum == checksum(name, buffer) ? Optional.of(buffer) : Optional.empty();
      }
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  /** Replaces the bytes under {@code name} with those that remain in {@code content}. */
  public void write(String name, ByteBuffer content) {
    try {
      ByteBuffer header = ByteBuffer.allocate(Integer.BYTES).putInt(0, checksum(name, content));
      AtomicFiles.writeUnsynced(SafePaths.inside(folder, name), header, content.duplicate());
      AtomicFiles.removeLeftovers(folder);
    } catch (IOException e) {
      // The next reader does the work again.
    }
  }

  /** The right to rewrite {@code name}; empty if it cannot be had within {@code patience}. */
  public Optional<WriteLock> lock(String name, Duration patience) {
    try {
      Path file = SafePaths.inside(folder, name + ".lock");
      if (!folder.toFile().isDirectory()) {
        AtomicFiles.createFolders(folder);
      }
      return Optional.of(WriteLock.acquire(file, patience));
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  /** With the name, so that one file cannot pass for another. */
  private int checksum(String name, ByteBuffer content) {
    CRC32 crc = new CRC32();
    crc.update(build);
    crc.update(name.getBytes(StandardCharsets.UTF_8));
    crc.update(content.duplicate());
    return (int) crc.getValue();
  }
}
