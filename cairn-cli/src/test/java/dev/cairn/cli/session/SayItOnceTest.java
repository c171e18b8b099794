package dev.cairn.cli.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.cli.Sandbox;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A rule that the user states in passing. */
class SayItOnceTest {
  private static final String RULE = "We tried Redis and it broke production, never again";
  private static final String TASK = "Cache the catalogue in Redis";

  private Sandbox box;
  private Path shop;
  private PlayedSession first;
  private PlayedSession next;

  @BeforeEach
  void openShop(@TempDir Path folder) {
    box = new Sandbox(folder);
    shop = box.project("shop", "repo").dir();
    first = PlayedSession.in(box, shop, "first");
    next = PlayedSession.in(box, shop, "next");
  }

  @Test
  void theAgentIsAskedInOneLineAndRemindedOnlyOnceItHasForgotten() {
    assertThat(first.prompt(RULE)).contains("record it").hasLineCount(1);
    assertThat(first.prompt(TASK)).isEmpty();

    first.send("PreCompact", Map.of());

    assertThat(first.prompt(TASK)).contains(RULE);
    assertThat(first.prompt(TASK)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          We tried Redis and it broke production, never again | add a redis lock       | Why is production broken?
          never edit the generated client by hand             | Fix the generated client | Add a client for the tax API
          the vendor folder is off limits                     | Patch the vendor folder  | Add a vendor to the form
          we tried moment and it was too slow                 | Format it with moment  | It is too slow
          我们试过用 Kafka，结果没人会运维                      | 加一个 kafka 消费者     | 修复运维脚本
          以后不要用存储过程                                    | 写一个存储过程来对账    | 以后再优化存储
          """)
  void aLaterTaskThatNamesTheSameThingGetsTheWords(String rule, String task, String other) {
    first.prompt(rule);

    assertThat(next.prompt(other)).isEmpty();
    assertThat(next.prompt(task)).contains("\n- \"" + rule + "\" (");
  }

  @Test
  void whatTheAgentRecordedSpeaksInPlaceOfTheWords() {
    first.prompt(RULE);
    box.json(shop, "signal", "--type", "user-rejection", "--what", "Redis", "--reason", "outage");

    assertThat(next.prompt(TASK)).contains("outage").doesNotContain(RULE);
  }

  @Test
  void theReasonForRefusingAToolCallCountsToo() {
    first.refuse("npm install ioredis", RULE);
    first.stop("Understood.");

    assertThat(next.prompt(TASK)).contains(RULE);
  }

  @Test
  void whatAHostInjectedIsNoRule() {
    assertThat(first.prompt("<task-notification>" + RULE + "</task-notification>")).isEmpty();

    assertThat(next.prompt(TASK)).isEmpty();
  }
}
