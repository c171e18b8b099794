package dev.cairn.cli.durability;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.cairn.cli.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "Runs a POSIX shell")
class FailingDiskIT extends Workspace {
  /** A limit on the size of files fails a write part of the way through, as a full disk does. */
  private static final List<String> FULL_DISK =
      List.of("sh", "-c", "ulimit -f 4; exec \"$@\"", "-");

  private static final String LONG = "Measured 12 ms in queue.js. ".repeat(300);

  @ParameterizedTest
  @ValueSource(strings = {"repo", "home"})
  void aFullDiskFailsAWriteClearlyAndLeavesTheOldContent(String store) throws Exception {
    init(store);
    decide("Postgres");

    assertFailsAndChangesNothing(FULL_DISK, "File too large", "decide", "Postgres", "--why", LONG);
  }

  @Test
  void aFullDiskLeavesTheHandoffAsItWas() throws Exception {
    init("home");
    cairn("log", "Ran 3 tests");
    cairn("now", "--set", "Next: queue.js");

    assertFailsAndChangesNothing(FULL_DISK, "File too large", "log", LONG);
    assertThat(spawnUnder(FULL_DISK, "now", "--set", LONG).exitCode()).isOne();
    assertThat(cairn("now")).contains("Next: queue.js");
  }

  @ParameterizedTest
  @ValueSource(strings = {"repo", "home"})
  void readOnlyFoldersAreReadAndRefuseWritesClearly(String store) throws Exception {
    init(store);
    decide("Postgres");
    damageTheCache();
    setWritable(false);
    try {
      List<String> unprivileged = boundByPermissions();

      assertThat(spawnUnder(unprivileged, "boot").succeeded().out()).contains("Postgres");
      assertFailsAndChangesNothing(unprivileged, "permissions", "decide", "REST", "--why", "x");
      assertFailsAndChangesNothing(unprivileged, "permissions", "log", "Ran 3 tests");
    } finally {
      setWritable(true);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"repo", "home"})
  void aDamagedCacheIsRebuilt(String store) throws IOException {
    init(store);
    decide("Postgres");
    String reply = cairn("context", "--task", "Tune Postgres");

    damageTheCache();

    assertThat(cairn("boot")).contains("Postgres");
    assertThat(cairn("context", "--task", "Tune Postgres")).isEqualTo(reply);
  }

  private void assertFailsAndChangesNothing(List<String> wrapper, String cause, String... command)
      throws Exception {
    Map<String, String> before = storedFiles();

    Sandbox.Run run = spawnUnder(wrapper, command);

    assertThat(run.exitCode()).as(run.err()).isOne();
    assertThat(run.err()).hasLineCount(1).contains("Cannot write", cause);
    assertThat(storedFiles()).isEqualTo(before);
  }

  private void damageTheCache() throws IOException {
    Path cache = box.cairnHome().resolve("cache");
    Set<String> names = Sandbox.snapshot(cache).keySet();
    assertThat(names).isNotEmpty();
    for (String name : names) {
      byte[] bytes = Files.readAllBytes(cache.resolve(name));
      Files.write(cache.resolve(name), Arrays.copyOf(bytes, bytes.length / 2));
    }
  }

  private void setWritable(boolean writable) throws IOException {
    try (Stream<Path> paths = Files.walk(box.root())) {
      paths.forEach(path -> path.toFile().setWritable(writable));
    }
  }

  /** Root may write anywhere, so its child gives that right up. */
  private List<String> boundByPermissions() {
    if (!Files.isWritable(project)) {
      return List.of();
    }
    assumeTrue(Files.isExecutable(Path.of("/usr/bin/setpriv")), "root needs setpriv");
    return List.of("/usr/bin/setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override");
  }
}
