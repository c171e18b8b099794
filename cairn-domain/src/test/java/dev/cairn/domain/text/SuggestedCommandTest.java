package dev.cairn.domain.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SuggestedCommandTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "{0} is gone. Run `cairn forget {0}`, for {0}.|a b|a b is gone. Run `cairn forget 'a b'`, for a b.",
        "Run cairn decide TEXT --supersedes {0} or cairn memory archive {0}|x;y|Run cairn decide TEXT --supersedes 'x;y' or cairn memory archive 'x;y'",
        "请运行 `cairn init --name {0}`，因为 {0}|it's|请运行 `cairn init --name 'it'\\''s'`，因为 it's",
        "Run: git add {0}. Then read {0}|$(id)|Run: git add '$(id)'. Then read $(id)",
        "`chmod +x {0}`|~/a|`chmod +x '~/a'`",
        "`cairn memory show {0}`|mem_2026_商店-1.a|`cairn memory show mem_2026_商店-1.a`",
        "`cairn memory show {0}`|--json|`cairn memory show -- --json`",
        "`cairn now --set - < {0}`|-a|`cairn now --set - < -a`",
        "See `{0} --help`.|cairn memory|See `cairn memory --help`.",
        "Run cairn doctor, and report {0}.|a b|Run cairn doctor, and report a b."
      })
  void quotesOnlyWhatStandsInACommand(String template, String value, String said) {
    assertThat(new Message(template, List.of(value))).hasToString(said);
  }
}
