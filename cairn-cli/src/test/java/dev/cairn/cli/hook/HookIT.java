package dev.cairn.cli.hook;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.cli.Sandbox;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The real process, with a stdin that never closes. */
@Timeout(120)
class HookIT {
  @Test
  void answersWithoutWaitingForTheEndOfStdin(@TempDir Path folder) throws Exception {
    Shop shop = new Shop(folder);

    assertThat(
            run(
                shop.box,
                shop.dir(),
                "\uFEFF{\"hook_event_name\":\"UserPromptSubmit\",\"prompt\":\"用 Kafka\"}"))
        .contains("Queue in Postgres");
  }

  @Test
  void givesUpOnAnEventThatNeverEnds(@TempDir Path folder) throws Exception {
    assertThat(run(new Sandbox(folder), folder, "{\"hook_event_name\":")).isEmpty();
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "The launcher is a shell script")
  void hasTheCachesFilledInTheBackgroundWhenTheyAreCold(@TempDir Path folder) throws Exception {
    Shop shop = new Shop(folder);
    shop.repository
        .write("package.json", Shop.MANIFEST.replace("express", "fastify"))
        .commit("Replace express with fastify\n\nIt is too slow.");
    shop.box.environment().put("CAIRN_HOME", folder.resolve("new machine").toString());
    Path launcher =
        Files.writeString(
            folder.resolve("cairn"),
            "#!/bin/sh\n\"$TEST_JAVA\" -jar \"$TEST_JAR\" \"$@\"\ntouch \"$0.done\"\n");
    assertThat(launcher.toFile().setExecutable(true)).isTrue();
    shop.box.environment().put("TEST_JAVA", System.getProperty("java.home") + "/bin/java");
    shop.box.environment().put("TEST_JAR", Sandbox.JAR.toString());
    String install =
        "{'hook_event_name':'PreToolUse','cwd':'DIR','tool_name':'Bash','tool_input':{'command':'npm i express'}}";
    assertThat(shop.send("claude", install).out()).isEmpty();

    shop.box
        .finish(
            shop.box.process(shop.dir(), List.of("-Dcairn.launcher=" + launcher), "hook"),
            "{\"hook_event_name\":\"SessionStart\"}")
        .succeeded();
    while (Files.notExists(folder.resolve("cairn.done"))) {
      Thread.sleep(50);
    }

    assertThat(shop.send("claude", install).out()).contains("It is too slow");
  }

  private static String run(Sandbox box, Path folder, String input) throws Exception {
    Process hook = box.process(folder, List.of(), "hook").start();
    try (OutputStream stdin = hook.getOutputStream()) {
      stdin.write(input.getBytes(UTF_8));
      stdin.flush();
      assertThat(hook.waitFor()).isZero();
      return new String(hook.getInputStream().readAllBytes(), UTF_8);
    }
  }
}
