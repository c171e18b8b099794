package dev.cairn.domain.check.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.domain.check.Enforcement;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryType;
import dev.cairn.domain.memory.internal.Prohibitions;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EnforcementsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Never run git push --force on main      | command:git push --force
          Use pnpm, never npm                     | command:npm
          Do not edit src/generated/ by hand      | path:src/generated/**
          Never use console.log in the server     | text:console.log
          Never call `eval(`                      | text:eval(
          Never use Lombok in entities            | dependency:lombok
          不要使用 Lombok 注解                      | dependency:lombok
          Never use Redis without TLS             |
          Keep functions short                    |
          No global state                         |
          Always run `npm test`                   |
          """)
  void offersTheRuleThatTheWordsImply(String subject, String rule) {
    Entry entry = Entry.builder("mem_1", EntryType.DECISION, subject, Instant.EPOCH).build();

    assertThat(Enforcements.of(Prohibitions.understood(entry)).impliedRules())
        .isEqualTo(rule == null ? List.of() : List.of(rule));
  }

  @Test
  void saysThatAProductsNameBlocksOnlyThePackageOfThatName() {
    Enforcement kafka =
        Enforcements.of(
            Entry.builder("mem_1", EntryType.REJECTION, "Kafka", Instant.EPOCH).build());

    assertThat(kafka.blocks())
        .singleElement()
        .asString()
        .contains("dependency:Kafka", "a related package only warns");
    assertThat(kafka.impliedRules()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"command:CI=1 npm test", "command:a | b", "command:rm $X", "command:# no"})
  void refusesACommandRuleThatWouldMatchSomethingElse(String rule) {
    assertThatThrownBy(() -> Rule.parse(rule)).hasMessageContaining("first words of one command");
  }
}
