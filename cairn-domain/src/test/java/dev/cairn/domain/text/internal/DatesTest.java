package dev.cairn.domain.text.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DatesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2026-03-14T09:30:00.123Z          | 2026-03-14T09:30:00.123Z
          2026-03-14 17:30 +08:00           | 2026-03-14T09:30:00Z
          2026-03-14t09:30:00z              | 2026-03-14T09:30:00Z
          2026/3/14 9:30 pm                 | 2026-03-14T21:30:00Z
          3/14/2026, 12:05:00 AM            | 2026-03-14T00:05:00Z
          Sat, 14 Mar 2026 09:30:00 GMT     | 2026-03-14T09:30:00Z
          Sat Mar 14 2026 10:30:00 GMT+0100 | 2026-03-14T09:30:00Z
          2026年3月14日                      | 2026-03-14T00:00:00Z
          20260314                          | 2026-03-14T00:00:00Z
          March 14th, 2026                  | 2026-03-14T00:00:00Z
          14-Mar-2026                       | 2026-03-14T00:00:00Z
          14.03.2026                        | 2026-03-14T00:00:00Z
          03/03/2026                        | 2026-03-03T00:00:00Z
          """)
  void aDateIsReadInAnyClearSpelling(String text, Instant expected) {
    assertThat(Dates.parse(text)).contains(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "01/02/2026", "14/03/26", "2026-02-30", "2026-03-14 25:00", "14 Foo 2026"})
  void anAmbiguousOrImpossibleDateIsNotGuessed(String text) {
    assertThat(Dates.parse(text)).isEmpty();
  }
}
