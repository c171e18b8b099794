package dev.cairn.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CacheFolderTest {
  private static final ByteBuffer CONTENT = ByteBuffer.wrap("derived".getBytes(UTF_8));

  @TempDir Path folder;

  @Test
  void onlyTheSameBuildReadsWhatWasWritten() {
    new CacheFolder(folder.resolve("new"), "1").write("index", CONTENT);

    assertThat(new CacheFolder(folder.resolve("new"), "1").read("index")).contains(CONTENT);
    assertThat(new CacheFolder(folder.resolve("new"), "2").read("index")).isEmpty();
  }

  @Test
  void aFileThatIsCutOrChangedAnywhereIsAbsent() throws IOException {
    CacheFolder cache = new CacheFolder(folder, "1");
    cache.write("index", CONTENT);
    byte[] whole = Files.readAllBytes(folder.resolve("index"));

    for (int at = 0; at < whole.length; at++) {
      Files.write(folder.resolve("index"), Arrays.copyOf(whole, at));
      assertThat(cache.read("index")).isEmpty();

      byte[] changed = whole.clone();
      changed[at] ^= 1;
      Files.write(folder.resolve("index"), changed);
      assertThat(cache.read("index")).isEmpty();
    }
  }

  @Test
  void aFolderThatCannotBeWrittenKeepsNothing() throws IOException {
    CacheFolder cache = new CacheFolder(Files.createFile(folder.resolve("file")), "1");

    cache.write("index", CONTENT);

    assertThat(cache.read("index")).isEmpty();
  }

  @Test
  void aFileUnderAnotherNameIsAbsent(@TempDir Path other) throws IOException {
    CacheFolder cache = new CacheFolder(other, "build");
    cache.write("one", ByteBuffer.wrap(new byte[] {1}));

    Files.copy(other.resolve("one"), other.resolve("two"));

    assertThat(cache.read("one")).isPresent();
    assertThat(cache.read("two")).isEmpty();
  }
}
