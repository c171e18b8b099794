package dev.cairn.domain.trail.internal.rule;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RuleCuesTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "We tried Redis and it broke production, never again",
        "From now on, sort the imports",
        "looks good, and please always squash before merging",
        "Don’t ever edit the lock file",
        "Remember: the ledger is append-only",
        "could you note in CLAUDE.md that we deploy on Tuesdays?",
        "stop reformatting my SQL",
        "next time, ask before you delete a branch",
        "we don't use an ORM",
        "以后都用中文写注释",
        "记住，账本只能追加",
        "我们试过 Kafka，结果没人会运维"
      })
  void noticesAPlainRule(String prompt) {
    assertThat(RuleCues.ruleIn(prompt)).isEqualTo(prompt);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Add a cache",
        "don't use the cache for now",
        "The job never finishes and always logs a timeout",
        "never mind, it works",
        "should we always retry?",
        "Change the title to \"Never use a weak password\"",
        "in the future we might use gRPC",
        "It prints:\n```\nnever call this directly\n```",
        "Steps:\n- always lint\n- never push\n- report back",
        "保存以后列表都是空的",
        "这次不要用缓存",
        ""
      })
  void letsAnOrdinaryPromptPass(String prompt) {
    assertThat(RuleCues.ruleIn(prompt)).isEmpty();
  }

  @Test
  void quotesTheRuleWithItsNeighboursAndNotTheWholePrompt() {
    assertThat(RuleCues.ruleIn("Fix the build. Redis lost our carts. Never again. Ok? Then push."))
        .isEqualTo("Redis lost our carts. Never again. Ok?");
  }
}
