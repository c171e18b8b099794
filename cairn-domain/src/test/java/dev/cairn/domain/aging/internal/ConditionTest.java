package dev.cairn.domain.aging.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.domain.CairnException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConditionTest {

  @ParameterizedTest
  @ValueSource(
      strings = {
        "date >= 2027-03-01",
        "date>'2027/3/1'",
        "date ≥ 2027年3月1日",
        "contributors >= 5",
        "  Contributors=5 ",
        "contributors ＞＝ ５",
        "files(src/**/*.ts) > 200",
        "files (\"app/(shop)/*.tsx\") != 0",
        "dependency(org.apache.kafka:kafka-clients)",
        "dependency('@scope/name')",
        "exists(./docs/read me.md)",
        "stage == maturity",
        "stage >= \"Growth\""
      })
  void aConditionIsReadAsPeopleTypeIt(String text) {
    assertThat(Condition.parse(text)).isPresent();
    assertThatCode(() -> Condition.refuseIfMalformed(text)).doesNotThrowAnyException();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          date >= 2027-02-30                     | date >= 2027-03-01
          date >= next spring                    | date >= 2027-03-01
          date 2027-03-01                        | date >= 2027-03-01
          contributors >= five                   | contributors >= 5
          contributors => 5                      | contributors >= 5
          contributors >= -1                     | contributors >= 5
          contributors >= 99999999999999999999   | contributors >= 5
          contributors >= 5 AND stage == growth  | contributors >= 5
          contributor >= 5                       | contributors >= 5
          files > 200                            | files(src/**/*.ts) > 200
          files(src/**)                          | files(src/**/*.ts) > 200
          files(../**) > 1                       | files(src/**/*.ts) > 200
          file(src/**) > 1                       | files(src/**/*.ts) > 200
          dependency()                           | dependency(kafkajs)
          dependency(kafkajs                     | dependency(kafkajs)
          dependencies(kafkajs)                  | dependency(kafkajs)
          !dependency(kafkajs)                   | dependency(kafkajs)
          exists(/etc/hosts)                     | exists(docs/api.md)
          exists(a) or exists(b)                 | exists(docs/api.md)
          stage == old                           | stage == maturity
          """)
  void whatLooksLikeAConditionButIsNoneIsRefusedWithAnExample(String text, String example) {
    assertThat(Condition.parse(text)).isEmpty();
    assertThatThrownBy(() -> Condition.refuseIfMalformed(text))
        .isInstanceOf(CairnException.class)
        .hasMessageContaining("like \"" + example + "\"");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "the team grows",
        "team size > 5",
        "date pickers get a native API",
        "contributors ask for it",
        "files (the uploaded ones) move to S3",
        "file size > 2 MB",
        "file(s) move to S3",
        "dependency injection is adopted",
        "stage two of the migration is done",
        "团队超过 5 人"
      })
  void proseIsKeptAsProse(String text) {
    assertThat(Condition.parse(text)).isEmpty();
    assertThatCode(() -> Condition.refuseIfMalformed(text)).doesNotThrowAnyException();
  }
}
