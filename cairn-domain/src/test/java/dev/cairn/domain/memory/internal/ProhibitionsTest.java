package dev.cairn.domain.memory.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryType;
import dev.cairn.domain.memory.Option;
import dev.cairn.domain.memory.Origin;
import dev.cairn.domain.signal.Report;
import dev.cairn.domain.signal.Signal;
import dev.cairn.domain.signal.SignalType;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProhibitionsTest {
  private static Entry draft(SignalType type, String what, String reason) {
    Report report = Report.of(type, what).reason(reason).build();
    return Signal.heard("sig", report, Instant.EPOCH).draft("mem");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
      Never use Lombok                          | Lombok
      Do not use Redis                          | Redis
      Don't use `moment` anymore.               | moment
      We no longer use Vue.js                   | Vue.js
      We must not depend on Guava because of its size | Guava
      Stop using lodash, use the platform       | lodash
      Never use Lombok, MapStruct or Guava      | Lombok, MapStruct or Guava
      Do not use Redis for sessions             | Redis for sessions
      Avoid N+1 queries                         | N+1 queries
      No Lombok                                 | Lombok
      jQuery is banned                          | jQuery
      We tried Redis and it broke production    | Redis
      不要再用 MapStruct                        | MapStruct
      别再用Lombok了，改用 record               | Lombok
      禁止使用 fastjson                         | fastjson
      我们试过 Redis，结果线上崩了              | Redis
      """)
  void aProhibitionIsARejectionWhateverItsType(String said, String thing) {
    for (SignalType type :
        List.of(
            SignalType.DECISION,
            SignalType.USER_CONSTRAINT,
            SignalType.HISTORICAL_REFERENCE,
            SignalType.USER_REJECTION)) {
      Entry entry = draft(type, said, "Why");

      assertThat(entry.rejectsSubject()).isTrue();
      assertThat(entry.rejected()).containsExactly(new Option(thing, "Why"));
      assertThat(entry.subject()).isEqualTo(thing);
      assertThat(entry.summary()).isEqualTo(said);
      assertThat(Prohibitions.understood(entry)).isEqualTo(entry);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Never use Redis without TLS",
        "Do not use anything but Postgres",
        "Never use the DAO directly",
        "Never deploy on Friday",
        "No GPL code",
        "Node for the tools",
        "We use Redis",
        "Do not use it",
        "We tried Redis and it works",
        "We tried Redis and it failed until we raised the timeout",
        "不用写测试",
        "不要直接使用连接池",
        "Stop words are kept"
      })
  void whatAllowsTheThingOrNamesNoneStaysAsItIs(String said) {
    assertThat(draft(SignalType.DECISION, said, "Why").rejectedNames()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      HISTORICAL_REFERENCE | Redis for sessions | we tried it and it broke           | true
      HISTORICAL_REFERENCE | Redis              | We tried Redis and it leaked       | true
      HISTORICAL_REFERENCE | Redis              | 试过，线上崩了                     | true
      DECISION             | Redis              | Tried it, it broke production      | true
      HISTORICAL_REFERENCE | Postgres           | We tried MySQL and it broke        | false
      HISTORICAL_REFERENCE | Removed the cache  | We tried it and it broke           | false
      HISTORICAL_REFERENCE | Redis              | We tried it and it was fine        | false
      DECISION             | No cache in front  | We tried it and it broke           | false
      DEBT_ACCEPTANCE      | Sharding           | We tried it and it broke           | false
      """)
  void aFailedAttemptRejectsWhatWasTried(
      SignalType type, String what, String why, boolean rejects) {
    assertThat(draft(type, what, why).rejectedNames())
        .isEqualTo(rejects ? List.of(what) : List.of());
  }

  @Test
  void theTitleOfARevertedCommitSaysTheOpposite() {
    Entry lesson =
        Entry.builder("id", EntryType.REJECTION, "Do not use Redis", Instant.EPOCH)
            .origin(Origin.GIT)
            .build();
    assertThat(Prohibitions.understood(lesson)).isSameAs(lesson);
  }
}
