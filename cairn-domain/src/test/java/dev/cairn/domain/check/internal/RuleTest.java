package dev.cairn.domain.check.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryBuilder;
import dev.cairn.domain.memory.EntryType;
import dev.cairn.domain.memory.Option;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuleTest {
  @ParameterizedTest
  @CsvSource({
    "dependency:org.apache.kafka:kafka-clients, dependency:org.apache.kafka:kafka-clients",
    "' Dependency: @scope/name ', dependency:@scope/name",
    "text:SELECT * FROM, text:SELECT * FROM",
    "path:db/migrations/**, path:db/migrations/**"
  })
  void readsEachKind(String written, String printed) {
    assertThat(Rule.parse(written)).hasToString(printed);
  }

  @ParameterizedTest
  @CsvSource({
    "lodash, Write dependency:NAME",
    "import:lodash, Write dependency:NAME",
    "'text: ', Write dependency:NAME",
    "dependency:lodash@4, without a version",
    "dependency:a:b:1.0, without a version",
    "dependency:two words, one package",
    "'text:a\nb', several lines",
    "path:/etc, relative",
    "path:../other, relative"
  })
  void refusesAMalformedRule(String written, String hint) {
    assertThatThrownBy(() -> Rule.parse(written))
        .isInstanceOf(CairnException.class)
        .hasMessageContaining(hint);
  }

  @Test
  void keepsTheStoredRulesThatParseAndNamesTheOthers() {
    Rule.Stored stored =
        Rule.storedIn(rejection("x").forbid(List.of("oops", "text:eval(")).build());

    assertThat(stored.rules()).map(Rule::toString).containsExactly("text:eval(");
    assertThat(stored.problems()).singleElement().asString().contains("mem_1", "oops");
  }

  @Test
  void armsItsOwnRulesAndBareNamesButNoPhrase() {
    Entry entry =
        rejection("Lombok")
            .forbid(List.of("dependency:lombok", "path:gen/**"))
            .rejected(
                List.of(new Option("FreeMarker、Thymeleaf", ""), new Option("code generation", "")))
            .build();

    assertThat(Rule.armedBy(entry))
        .map(Rule::toString)
        .containsExactly(
            "dependency:lombok", "path:gen/**", "dependency:FreeMarker", "dependency:Thymeleaf");
  }

  private static EntryBuilder rejection(String subject) {
    return Entry.builder("mem_1", EntryType.REJECTION, subject, Instant.EPOCH);
  }
}
