package dev.cairn.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The life of an installation from the built archive. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "The installer is a shell script")
class InstallationIT {

  private static final Path INSTALLER = Path.of("../install.sh").toAbsolutePath();
  private static final String ARCHIVE = System.getProperty("cairn.archive");
  private static final String PROFILE = "alias l=ls\n";

  @TempDir Path home;
  private Shell shell;
  private Path prefix;
  private Path cairn;
  private Path installed;

  @BeforeEach
  void makeHome() throws IOException {
    shell = new Shell(home);
    prefix = home.resolve("my 程序");
    cairn = prefix.resolve("bin/cairn");
    installed = prefix.resolve("share/cairn");
    Files.writeString(home.resolve(".profile"), PROFILE);
  }

  @Test
  void installsWorksInAnyLocaleAndLeavesMemoryBehind() throws IOException {
    Files.createDirectory(home.resolve(".cursor"));
    Files.createDirectory(home.resolve(".codex"));
    Shell.Result installing = install("--yes", "--skip-codex", "--skip-vscode");
    assertThat(installing.err()).isEmpty();
    assertThat(home.resolve(".cursor/mcp.json"))
        .content()
        .contains(installed.toRealPath().toString());
    assertThat(home.resolve(".codex")).isEmptyDirectory();
    assertThat(shell.output("sh", "-c", ". ./.profile && command -v cairn"))
        .isEqualTo(cairn + "\n");

    Path project = Files.createDirectory(home.resolve("项目"));
    shell.output(cairn, "init", project, "--yes");
    shell.with("LC_ALL", "C").output(cairn, "-C", project, "decide", "继续使用 REST", "--why", "简单");
    assertThat(shell.with("LANG", "zh_CN.missing").output(cairn, "-C", project, "boot"))
        .contains("继续使用 REST");

    startsFromItsArchiveAndSurvivesItsDamage();

    shell.output(installed.resolve("install.sh"), "--uninstall");
    assertThat(installed).doesNotExist();
    assertThat(home.resolve(".cursor/mcp.json")).doesNotExist();
    assertThat(cairn.getParent()).isEmptyDirectory();
    assertThat(home.resolve(".profile")).hasContent(PROFILE);
    assertThat(home.resolve(".cairn/projects")).isNotEmptyDirectory();
  }

  @Test
  void aMistypedOptionChangesNothing() {
    assertThat(install("--skip-pth").exitCode()).isEqualTo(2);
    assertThat(installed).doesNotExist();
    assertThat(home.resolve(".profile")).hasContent(PROFILE);
  }

  @Test
  void leavesAnotherProgramOfTheSameNameAlone() throws IOException {
    Files.createDirectories(cairn.getParent());
    Files.writeString(cairn, "another cairn");

    assertThat(install().err()).contains("another program");
    assertThat(cairn).hasContent("another cairn");
    assertThat(installed).doesNotExist();
  }

  @Test
  void aDownloadThatIsNotTheListedOneChangesNothing() throws IOException {
    Path release = Files.createDirectory(home.resolve("release"));
    Files.copy(Path.of(ARCHIVE), release.resolve("cairn-1.tar.gz"));
    String sum = "0".repeat(64);
    Files.writeString(
        release.resolve("SHA256SUMS"),
        sum + "  cairn-1-linux-other.tar.gz\n" + sum + "  cairn-1.tar.gz\n");

    Shell.Result installing =
        shell.run(INSTALLER, "--release", release.toUri(), "--prefix", prefix);

    assertThat(installing.err()).contains("cairn-1.tar.gz does not have the SHA-256");
    assertThat(installed).doesNotExist();
  }

  private Shell.Result install(String... options) {
    Stream<Object> command = Stream.of(INSTALLER, "--from", ARCHIVE, "--prefix", prefix);
    return shell.run(Stream.concat(command, Stream.of(options)).toArray());
  }

  private void startsFromItsArchiveAndSurvivesItsDamage() throws IOException {
    Shell logging = shell.with("CAIRN_JAVA_OPTS", "-Xlog:class+load");
    assertThat(logging.output(cairn, "--version"))
        .contains("dev.cairn.cli.Main source: shared objects file");

    // With the trainer gone, nothing repairs the archive while the test ends.
    Files.delete(installed.resolve("bin/support/train"));
    try (var archives = Files.newDirectoryStream(home.resolve(".cache/cairn/archives"), "*.jsa")) {
      for (Path archive : archives) {
        byte[] start = Arrays.copyOf(Files.readAllBytes(archive), 100_000);
        assertThat(archive.toFile().setWritable(true)).isTrue();
        Files.write(archive, start);
      }
    }
    assertThat(shell.output(cairn, "--version")).matches("cairn \\S+\n");
  }
}
