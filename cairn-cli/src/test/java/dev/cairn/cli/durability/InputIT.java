package dev.cairn.cli.durability;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.cli.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Locales and limits, which only a real process has. */
class InputIT extends Workspace {
  @ParameterizedTest
  @ValueSource(strings = {"repo", "home"})
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "The launcher is a shell script")
  void chineseWorksThroughTheLauncherInTheCLocale(String store) throws IOException {
    project = box.project("商店", store).dir();

    launchInTheCLocale("", "decide", "金额用整数分", "--why", "浮点数对不上账", "--domain", "支付");
    launchInTheCLocale("下一步：修改 退款.js", "now", "--set", "-");

    assertThat(launchInTheCLocale("", "boot")).contains("商店", "金额用整数分", "下一步：修改 退款.js");
    assertThat(entries("reason")).containsExactly("浮点数对不上账");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Runs a POSIX shell")
  void garbledInputIsRefusedAndNeverStored() throws Exception {
    init("repo");
    Map<String, String> before = storedFiles();
    List<String> latin1Argument =
        List.of("sh", "-c", "exec \"$@\" \"$(printf 'caf\\351 1.js')\"", "-");
    List<String> binaryInput = List.of("sh", "-c", "printf 'a\\377\\377 1.js' | \"$@\"", "-");

    assertRefused(spawnUnder(latin1Argument, "log"), "UTF-8");
    assertRefused(spawnUnder(binaryInput, "now", "--set", "-"), "UTF-8");
    assertThat(storedFiles()).isEqualTo(before);
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Runs a POSIX shell")
  void aReplacementCharacterThatWasTypedIsKept() throws Exception {
    init("repo");
    List<String> typed =
        List.of(
            "sh", "-c", "LC_ALL=C.UTF-8 exec \"$@\" \"$(printf 'shows \\357\\277\\275')\"", "-");

    spawnUnder(typed, "decide", "Export", "--why").succeeded();

    assertThat(entries("reason")).containsExactly("shows \uFFFD");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Runs a POSIX shell")
  void endlessInputIsRefusedWithinASmallHeap() throws Exception {
    init("home");
    Map<String, String> before = storedFiles();
    List<String> endless = List.of("sh", "-c", "yes | \"$@\"", "-");

    assertRefused(spawnUnder(endless, "now", "--set", "-"), "larger than");
    assertThat(spawnUnder(endless, "hook").exitCode()).isZero();

    assertThat(storedFiles()).isEqualTo(before);
  }

  @ParameterizedTest
  @ValueSource(strings = {"repo", "home"})
  void aFieldOrARecordOverItsLimitIsRefusedAndOneAtItIsKept(String store) {
    init(store);
    String largest = "word ".repeat(13_107) + "x";
    String[] alternatives =
        IntStream.range(0, 20)
            .mapToObj(i -> "--rejected=" + i + largest.substring(9))
            .toArray(String[]::new);
    Map<String, String> before = storedFiles();

    assertRefused(box.run(project, "decide", "REST", "--why", largest + "x"), "64 KB");
    assertRefused(box.run(project, with(new String[] {"decide", "REST"}, alternatives)), "1 MB");
    assertThat(storedFiles()).isEqualTo(before);

    spawn(project, "decide", "REST", "--why", largest);
    assertThat(entries("reason").get(0)).hasSize(64 * 1024);
  }

  @Test
  void aStoreThatOutgrowsTheHeapIsNoMystery() throws IOException {
    init("repo");
    Path memory = Files.createDirectories(project.resolve(".cairn/memory"));
    for (int i = 0; i < 30; i++) {
      Files.writeString(
          memory.resolve(i + ".yaml"), "type: debt\nsubject: " + "word ".repeat(200_000));
    }

    Sandbox.Run run = box.finish(box.process(project, List.of("-Xmx24m"), "status"), "");

    assertThat(run.exitCode()).isOne();
    assertThat(run.err()).hasLineCount(1).contains("Out of memory", "CAIRN_JAVA_OPTS");
  }

  private static void assertRefused(Sandbox.Run run, String cause) {
    assertThat(run.exitCode()).as(run.err()).isEqualTo(2);
    assertThat(run.err()).hasLineCount(1).contains(cause);
  }

  /** Runs the launcher of a distribution whose class-data archive is never made. */
  private String launchInTheCLocale(String stdin, String... arguments) throws IOException {
    Path distribution = box.root().resolve("distribution");
    if (Files.notExists(distribution)) {
      Files.createDirectories(distribution.resolve("bin/support"));
      for (String script : List.of("bin/cairn", "bin/support/jvm.sh")) {
        Files.copy(Path.of("..", script), distribution.resolve(script));
      }
      Files.copy(
          Sandbox.JAR, Files.createDirectory(distribution.resolve("lib")).resolve("cairn.jar"));
    }
    ProcessBuilder process = box.process(project, List.of());
    process.command(with(new String[] {distribution.resolve("bin/cairn").toString()}, arguments));
    process
        .environment()
        .putAll(Map.of("LC_ALL", "C", "JAVA_HOME", System.getProperty("java.home")));
    return box.finish(process, stdin).succeeded().out();
  }
}
