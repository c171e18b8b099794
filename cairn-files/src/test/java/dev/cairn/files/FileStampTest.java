package dev.cairn.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class FileStampTest {
  @TempDir Path folder;

  @Test
  void anUntouchedFileMatches() throws IOException {
    Path file = Files.writeString(folder.resolve("note"), "one");

    assertThat(settled(file).matches(settled(file))).isTrue();
  }

  @Test
  void aStampFromTheTickOfAWriteMatchesNothing() throws IOException {
    long before = System.currentTimeMillis();
    FileStamp stamp = FileStamp.of(Files.writeString(folder.resolve("note"), "one"), before);

    assertThat(stamp.matches(stamp)).isFalse();
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Java gives no change time")
  void anEditThatKeepsTheSizeAndPutsTheTimeBackIsSeen() throws Exception {
    Path file = Files.writeString(folder.resolve("note"), "one");
    FileTime modified = Files.getLastModifiedTime(file);
    while (!FileStamp.of(file).isKnown()) {
      Thread.sleep(10);
    }
    FileStamp before = FileStamp.of(file);

    Files.setLastModifiedTime(Files.writeString(file, "two"), modified);

    assertThat(settled(file).matches(before)).isFalse();
  }

  @Test
  void absenceMatchesUntilTheFileAppears() throws IOException {
    Path file = folder.resolve("note");
    FileStamp absent = FileStamp.of(file);

    assertThat(FileStamp.of(file).matches(absent)).isTrue();
    assertThat(settled(Files.createFile(file)).matches(absent)).isFalse();
  }

  @Test
  void manyFilesGetTheStampsThatEachWouldAlone() throws IOException {
    List<Path> files = new ArrayList<>();
    for (int i = 0; i < 1_000; i++) {
      files.add(Files.createFile(folder.resolve("note" + i)));
    }

    FileStamps stamps = FileStamps.of(files, System.currentTimeMillis() + 10_000);

    for (int i = 0; i < files.size(); i++) {
      assertThat(stamps.get(i)).isEqualTo(settled(files.get(i)));
    }
  }

  private static FileStamp settled(Path file) {
    return FileStamp.of(file, System.currentTimeMillis() + 10_000);
  }
}
