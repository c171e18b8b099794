package dev.cairn.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.testkit.GitFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HandoffTest {
  private Sandbox box;

  @BeforeEach
  void start(@TempDir Path folder) {
    box = new Sandbox(folder);
  }

  @Test
  void whatWasEnteredBootsFromASubfolderAndLeavesNothingInTheProject() {
    GitFixture repository = box.repository("pay-gw");
    repository.write("src/refund/handler.py", "key\n").commit("Add refunds");
    Path project = repository.dir();
    Map<String, String> before = Sandbox.snapshot(project);

    say(project, "init", "--name", "支付网关");
    box.pipe("把幂等键换掉。\n打开 src/refund/handler.py:88\n", project, "now", "--set", "-").succeeded();
    say(project, "log", "复现了重复退款 | pytest -k idem 稳定红");
    say(project, "decide", "幂等键不用 Redis 去重", "--why", "少一个外部依赖", "--rejected", "Redis SETNX 方案");
    say(
        project,
        "gotcha",
        "迁移会把 dev 库清空",
        "--cause",
        "写死了 DROP SCHEMA",
        "--fix",
        "用 make migrate-safe");

    assertThat(say(project.resolve("src/refund"), "boot"))
        .containsSubsequence(
            "支付网关 (pay-gw)",
            "  把幂等键换掉。\n  打开 src/refund/handler.py:88\n",
            "| 复现了重复退款 | pytest -k idem 稳定红\n",
            "- 幂等键不用 Redis 去重 | 少一个外部依赖 | Rejected: Redis SETNX 方案",
            "- 迁移会把 dev 库清空 → Cause: 写死了 DROP SCHEMA → Fix: 用 make migrate-safe",
            "4. ")
        .doesNotContain("out of date");
    assertThat(Sandbox.snapshot(project)).isEqualTo(before);
  }

  @Test
  void typedLinesAreServedAndSurviveTheNextWrite() throws IOException {
    Path project = box.project("app", "home").dir();
    Map<String, String> typed =
        Map.of(
            "DECISIONS.md", "|2026/3/11 | Zephyr outbox ｜ one commit | Kafka\n",
            "GOTCHAS.md", "*  Zephyr hangs -> a lock -> restart it \n",
            "LOG.md", "* 9:05｜Zephyr ran 3 times\n");
    for (Map.Entry<String, String> line : typed.entrySet()) {
      Files.writeString(file(line.getKey()), line.getValue(), StandardOpenOption.APPEND);
    }

    say(project, "decide", "REST", "--rejected", "gRPC");
    say(project, "gotcha", "slow start");
    say(project, "log", "ran 4 tests");

    assertThat(say(project, "boot")).contains("Zephyr outbox", "Zephyr hangs", "Zephyr ran");
    assertThat(say(project, "find", "zephyr"))
        .contains("Zephyr outbox", "Zephyr hangs", "Zephyr ran");
    assertThat(say(project, "context", "--task", "change Zephyr"))
        .contains("Zephyr outbox", "Zephyr hangs");
    typed.forEach((name, line) -> assertThat(file(name)).content(UTF_8).contains("\n" + line));
  }

  @Test
  void textThatLooksLikeSyntaxComesBackUnchanged() {
    Path project = box.project("app", "home").dir();
    String text = "a | b --> c → d\nsecond line 2";

    String decision = box.json(project, "decide", text, "--why", text + "!").get("id").asString();
    String gotcha = box.json(project, "gotcha", text + "?", "--fix", text).get("id").asString();
    say(project, "now", "--set", text);

    String quoted = text.replace("\n", "\\n");
    assertThat(box.json(project, "memory", "show", decision).toString())
        .contains('"' + quoted + '"', '"' + quoted + "!\"");
    assertThat(box.json(project, "memory", "show", gotcha).toString())
        .contains('"' + quoted + "?\"", '"' + quoted + '"');
    assertThat(say(project, "now")).isEqualTo(text + "\n");
  }

  @Test
  void bootAndWrapCheckNowAgainstGitInARepoStoreToo() {
    GitFixture repository = box.repository("app");
    Path project = repository.dir();
    say(project, "init", "--store", "repo", "--name", "Shop");
    assertThat(say(project, "boot")).startsWith("Cairn boot: Shop (shop)\n");
    say(project, "now", "--set", "Next: src/gone.py");
    say(project, "session-end", "--summary", "Ran 3 tests", "--unresolved", "Who owns it?");

    repository.write("later.txt", "x").commit("Add a later file");
    repository.write("README.md", "not committed");

    assertThat(say(project, "boot"))
        .contains(
            "do not exist: src/gone.py", "\"Add a later file\"", "| Ran 3 tests", "- Who owns it?");
    assertThat(say(project, "wrap")).contains("\"Add a later file\"", "- later.txt", "- README.md");
  }

  @Test
  void aRewriteLosesNothing() {
    Path project = box.project("app", "home").dir();
    say(project, "state", "--set", "Java 17");
    say(project, "state", "--set", "Java 21");

    assertThat(box.pipe(" \n", project, "state", "--set", "-").exitCode()).isEqualTo(2);

    Sandbox.Run previous = box.run(project, "state", "--previous");
    assertThat(previous.out()).isEqualTo("Java 17\n");
    assertThat(previous.err()).contains(file("versions/STATE").toString());
    assertThat(say(project, "state")).isEqualTo("Java 21\n");
  }

  @Test
  void theGatesRefuseWarnAndReport() {
    Path project = box.project("app", "home").dir();

    assertThat(box.run(project, "log", "优化了一下").exitCode()).isEqualTo(2);
    assertThat(box.run(project, "log", "improved some stuff", "--force").succeeded().err())
        .contains("no evidence");
    assertThat(box.run(project, "decide", "REST").succeeded().err()).contains("--rejected");
    say(project, "now", "--set", "line\n".repeat(61));

    assertThat(say(project, "doctor"))
        .contains("NOW has 61 lines", "improved some stuff", "No rejected alternative")
        .doesNotContain("优化");
  }

  private String say(Path folder, String... arguments) {
    return box.run(folder, arguments).succeeded().out();
  }

  private Path file(String name) {
    return box.cairnHome().resolve("projects/app").resolve(name);
  }
}
