package dev.cairn.domain.handoff.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.domain.CairnException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LogLineQualityTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "复现了重复退款 | pytest tests/test_refund.py -k idem 稳定红 | 确认不是偶发",
        "优化了一下，快了 30%",
        "改了handler.py",
        "cleaned up src/refund",
        "ran make test",
        "renamed `key`",
        "fixed idem_key()",
        "it needs --no-cache"
      })
  void aNumberPathFileOrCommandIsEvidence(String line) {
    assertThat(LogLineQuality.admit(line, false)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "排除了并发窗口",
        "ruled out the race.",
        "make the retry and/or timeout configurable, e.g. per tenant",
        "リトライを直した"
      })
  void aStatementWithoutEvidenceIsLoggedWithAWarning(String line) {
    assertThat(LogLineQuality.admit(line, false)).get().asString().contains("no evidence");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "优化了一下",
        "改了点东西。",
        "修复了一些bug",
        "improved some stuff",
        "Minor fixes!",
        "WIP",
        "..."
      })
  void emptyTalkIsRefusedUnlessForced(String line) {
    assertThatThrownBy(() -> LogLineQuality.admit(line, false))
        .isInstanceOf(CairnException.class)
        .hasMessageContaining("--force");
    assertThatThrownBy(() -> LogLineQuality.refuseEmptyTalk(line))
        .hasMessageContaining("empty talk")
        .hasMessageNotContaining("--force");
    assertThat(LogLineQuality.admit(line, true)).isPresent();
  }

  @Test
  void aBlankLineIsRefusedEvenByForce() {
    assertThatThrownBy(() -> LogLineQuality.admit(" \n", true)).hasMessageContaining("is empty");
  }
}
