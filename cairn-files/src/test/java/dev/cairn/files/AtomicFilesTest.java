package dev.cairn.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class AtomicFilesTest {
  @TempDir Path folder;

  @Test
  void aWriteMakesItsFoldersAndLeavesOnlyTheFile() throws IOException {
    Path file = folder.resolve("a/b/note");

    AtomicFiles.write(file, "old".getBytes(UTF_8));
    AtomicFiles.write(file, "new".getBytes(UTF_8));

    assertThat(file).hasContent("new");
    assertThat(file.getParent().toFile().list()).containsExactly("note");
  }

  @Test
  void aReaderNeverSeesPartOfAWrite() throws Exception {
    Path file = folder.resolve("note");
    List<String> versions = List.of("a".repeat(200_000), "b".repeat(100_000));
    AtomicFiles.write(file, versions.get(0).getBytes(UTF_8));
    FutureTask<Path> writing =
        new FutureTask<>(
            () -> {
              for (int i = 0; i < 100; i++) {
                AtomicFiles.writeUnsynced(file, versions.get(i % 2).getBytes(UTF_8));
              }
              return file;
            });

    new Thread(writing).start();
    do {
      assertThat(versions.indexOf(Files.readString(file))).isNotNegative();
    } while (!writing.isDone());

    assertThat(writing.get()).hasContent(versions.get(1));
  }

  @Test
  void aFailedWriteLeavesWhatWasThere() throws IOException {
    Path kept = Files.createDirectories(folder.resolve("note/kept"));

    assertThatThrownBy(() -> AtomicFiles.write(folder.resolve("note"), new byte[1]))
        .isInstanceOf(IOException.class);

    assertThat(kept).exists();
    assertThat(folder.toFile().list()).containsExactly("note");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Needs POSIX permissions")
  void aPrivateFileStaysPrivate() throws IOException {
    Path file = Files.writeString(folder.resolve("note"), "old");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));

    AtomicFiles.write(file, new byte[1]);

    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Making a link takes a privilege")
  void aLinkIsReplacedAndNotFollowed() throws IOException {
    Path outside = Files.writeString(folder.resolve("outside"), "theirs");
    Path link = Files.createSymbolicLink(folder.resolve("note"), outside);

    AtomicFiles.write(link, "ours".getBytes(UTF_8));

    assertThat(outside).hasContent("theirs");
    assertThat(link).hasContent("ours");
  }

  @Test
  void onlyOldTemporaryFilesAreLeftovers() throws IOException {
    for (String name : List.of(".cairn-dead.tmp", "old.tmp")) {
      Files.setLastModifiedTime(Files.createFile(folder.resolve(name)), FileTime.fromMillis(0));
    }
    Files.createFile(folder.resolve(".cairn-busy.tmp"));

    AtomicFiles.removeLeftovers(folder);

    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("old.tmp", ".cairn-busy.tmp");
  }
}
