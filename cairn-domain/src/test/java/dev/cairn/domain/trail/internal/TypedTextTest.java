package dev.cairn.domain.trail.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TypedTextTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "<task-notification>\n<task-id>7</task-id>\n</task-notification>",
        "<command-name>/compact</command-name>\n   <command-args></command-args>",
        "<bash-stdout>never use npm</bash-stdout><bash-stderr></bash-stderr>",
        "<environment_context>\n  <cwd>/shop</cwd>",
        "# AGENTS.md instructions for /shop\n\nNever use npm",
        "[Request interrupted by user for tool use]",
        "Stop hook feedback:\nLeave a handoff",
        "Cairn: files were edited for over 30 minutes",
        "/clear",
        "[Image #1]"
      })
  void whatAMachineWroteIsNobodysWords(String message) {
    assertThat(TypedText.in(message)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          <system-reminder>Be brief</system-reminder>~Add a cache            | Add a cache
          Add a cache~<hook_context>Never use Redis</hook_context>           | Add a cache
          <timestamp>Monday</timestamp>~<user_query>~Add a cache~</user_query> | Add a cache
          Why is <date-picker>x</date-picker> empty?                         | Why is <date-picker>x</date-picker> empty?
          <div>Pay</div> is misaligned                                       | <div>Pay</div> is misaligned
          <date-picker> renders twice | <date-picker> renders twice
          /review the refunds                                                | /review the refunds
          """)
  void whatIsWrappedAroundTheUsersWordsGoes(String message, String typed) {
    assertThat(TypedText.in(message.replace('~', '\n'))).isEqualTo(typed);
  }
}
