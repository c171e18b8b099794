package dev.cairn.cli.hook;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.cli.Sandbox;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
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
