package dev.cairn.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** When {@code bin/cairn} builds. A script that copies the real jar stands in for Maven. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "The launcher is a shell script")
class CloneLauncherIT {

  private static final Path ROOT = Path.of("..").toAbsolutePath().normalize();

  private Shell shell;
  private Path clone;
  private Path cairn;
  private Path source;

  @BeforeEach
  void makeClone(@TempDir Path home) throws IOException {
    shell = new Shell(home);
    clone = home.resolve("my 克隆");
    source = Files.createDirectories(clone.resolve("cairn-cli/src/main")).resolve("Main.java");
    Files.createFile(source);
    shell.output("cp", "-R", ROOT.resolve("bin"), clone);
    script("bin/support/train", "");
    script(
        "mvnw",
        "cd \"$(dirname \"$0\")\"; echo built | tee -a builds; cat >/dev/null; mkdir -p cairn-cli/target; cp '%s' cairn-cli/target/"
            .formatted(ROOT.resolve("cairn-cli/target/cairn.jar")));
    cairn =
        Files.createSymbolicLink(
            home.resolve("cairn"), home.relativize(clone.resolve("bin/cairn")));
  }

  @Test
  void buildsOnceForManyAndAgainAfterASourceIsDeleted() throws IOException {
    var starts =
        Stream.generate(
            () -> CompletableFuture.supplyAsync(this::version, job -> new Thread(job).start()));
    assertThat(starts.limit(3).toList())
        .allSatisfy(start -> assertThat(start.join()).startsWith("cairn "));
    assertThat(builds()).isOne();

    backdateBuild();
    Files.delete(source);
    version();
    assertThat(builds()).isEqualTo(2);
  }

  @Test
  void aHookNeverBuildsAndAServerOnlyWhenThereIsNoBuild() throws IOException {
    assertThat(shell.run(cairn, "-C", ".", "hook")).isEqualTo(new Shell.Result(0, "", ""));
    assertThat(builds()).isZero();

    String ping = "{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"ping\"}";
    assertThat(shell.runWithInput(ping, clone.resolve("bin/cairn-mcp-server")).out())
        .isEqualTo("{\"jsonrpc\":\"2.0\",\"id\":1,\"result\":{}}\n");

    backdateBuild();
    shell.output(cairn, "mcp");
    assertThat(builds()).isOne();
  }

  @ParameterizedTest
  @ValueSource(strings = {"-XX:MaxHeapSize=100m", "-XX:InitialHeapSize=16m -XX:MaxRAM=200m"})
  void theUsersOwnHeapOptionsWin(String options) throws IOException {
    assertThat(shell.run("env", "JAVA_TOOL_OPTIONS=" + options, cairn, "mcp").exitCode()).isZero();
  }

  @Test
  void takesOverMavensJarButNotAHalfWrittenOne() throws IOException {
    shell.output(clone.resolve("mvnw"));
    String version = version();
    Files.writeString(clone.resolve("cairn-cli/target/cairn.jar"), "PK");

    assertThat(version()).isEqualTo(version);
    assertThat(builds()).isOne();
  }

  @Test
  void aFailedBuildFailsTheCommandAndFreesTheLock() throws IOException {
    script("mvnw", "echo 'Main.java: error'; exit 1");

    Shell.Result result = shell.run(cairn, "--version");

    assertThat(result.exitCode()).isOne();
    assertThat(result.out()).isEmpty();
    assertThat(result.err()).contains("Main.java: error", "The build failed");
    assertThat(Files.isSymbolicLink(clone.resolve("target/launcher/lock"))).isFalse();
  }

  private String version() {
    return shell.output(cairn, "--version");
  }

  private int builds() throws IOException {
    Path log = clone.resolve("builds");
    return Files.exists(log) ? Files.readAllLines(log).size() : 0;
  }

  /** Spares the test from waiting for the file system's clock to tick. */
  private void backdateBuild() throws IOException {
    FileTime past = FileTime.from(Instant.now().minusSeconds(60));
    Files.setLastModifiedTime(clone.resolve("target/launcher/current"), past);
  }

  private void script(String name, String body) throws IOException {
    Path file = Files.writeString(clone.resolve(name), "#!/bin/sh\n" + body + "\n");
    assertThat(file.toFile().setExecutable(true)).isTrue();
  }
}
