package dev.cairn.cli.curate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.cairn.cli.Sandbox;
import dev.cairn.domain.text.DisplayText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The built jar on a pseudo-terminal, which util-linux's {@code script} provides. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "Gets its terminal from util-linux's script")
class LineEditingIT {
  private static final String SCRIPT = "/usr/bin/script";
  private static final String LEFT = "\u001b[D";

  @Test
  @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void aValueIsEditedInPlace(@TempDir Path folder) throws Exception {
    assumeTrue(Files.isExecutable(Path.of(SCRIPT)));
    Sandbox box = new Sandbox(folder);
    Path project = box.project("shop", "repo").dir();
    box.json(project, "signal", "--type", "user-constraint", "--what", "Money in cents");
    ProcessBuilder review = box.process(project, List.of(), "review").redirectErrorStream(true);
    String line =
        review.command().stream().map(DisplayText::shellWord).collect(Collectors.joining(" "));
    review.command(SCRIPT, "-qec", "stty cols 100 rows 40; " + line, "/dev/null");
    review.environment().put("TERM", "xterm");
    review.environment().put("PATH", "/usr/bin:/bin");

    Process process = review.start();
    try {
      type(process, "[q]uit?", "e");
      type(process, "Subject:", LEFT.repeat(5) + "whole ");
      for (String label : List.of("Reason:", "Domain:", "alternatives:", "when:", "Rules:")) {
        type(process, label, "");
      }
      type(process, "[q]uit?", "a");
      type(process, "That was all.", "q");
      assertThat(process.waitFor()).isZero();
    } finally {
      process.destroyForcibly();
    }

    assertThat(box.json(project, "memory", "list").findValuesAsString("subject"))
        .containsExactly("Money in whole cents");
  }

  private static void type(Process process, String prompt, String keys) throws IOException {
    StringBuilder shown = new StringBuilder();
    while (shown.indexOf(prompt) < 0) {
      int next = process.getInputStream().read();
      assertThat(next).as("%s after %s", prompt, shown).isNotNegative();
      shown.append((char) next);
    }
    process.getOutputStream().write((keys + "\r").getBytes(UTF_8));
    process.getOutputStream().flush();
  }
}
