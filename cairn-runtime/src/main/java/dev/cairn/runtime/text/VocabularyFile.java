package dev.cairn.runtime.text;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.zip.CRC32;

/** Keeps the vocabulary's table in a cache folder. Without it, each process builds its own. */
final class VocabularyFile {
  static final String NAME = "o200k_base-1.table";

  /** The table is the same everywhere, so its checksum is known. Rename the file if it changes. */
  private static final long CHECKSUM = 0xA6DF52DCL;

  private VocabularyFile() {}

  static Vocabulary load(Path folder) {
    Path file = folder.resolve(NAME);
    byte[] table = read(file);
    if (checksum(table) != CHECKSUM) {
      table = Vocabulary.buildTable();
      write(folder, file, table);
    }
    return new Vocabulary(table);
  }

  static long checksum(byte[] table) {
    CRC32 checksum = new CRC32();
    checksum.update(table);
    return checksum.getValue();
  }

  private static byte[] read(Path file) {
    try (InputStream in = new FileInputStream(file.toFile())) {
      return in.readAllBytes();
    } catch (IOException missing) {
      return new byte[0];
    }
  }

  private static void write(Path folder, Path file, byte[] table) {
    Path temporary = folder.resolve(NAME + "." + System.nanoTime() + ".tmp");
    try {
      Files.createDirectories(folder);
      Files.write(temporary, table);
      Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException unwritable) {
      temporary.toFile().delete();
    }
  }
}
