package dev.cairn.sources.adr;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.adr.internal.DecisionRecord;
import dev.cairn.domain.adr.internal.DecisionRecords;
import dev.cairn.domain.memory.Option;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One record says the same in each markup. */
class MarkupTest {
  private static final String MARKDOWN =
      """
      # 7. Queue orders

      | Status | Date |
      |---|---|
      | Accepted | 2024-03-05 |

      Supersedes [the timer](0001-cron.md)

      ## Context

      Orders get lost at `night`, says [the log](https://example.com).

      ## Considered Options

      1. Kafka
      2. Postgres

      ## Decision Outcome

      Chosen option: **Postgres**, because we run it.

      ## Pros and Cons of the Options

      ### Kafka

      * Good, because it scales
      * Bad, because nobody here can
        operate it
      """;

  private static final String RESTRUCTURED_TEXT =
      """
      .. _queue:

      ===============
      7. Queue orders
      ===============

      :Date: 2024-03-05

      .. list-table::
         :widths: 25 75

         * - Status
           - Accepted

      .. note:: Supersedes `the timer <0001-cron.md>`_

      .. A comment:
         Status: rejected

      Context
      =======

          Orders get lost at ``night``, says `the log`_.

      .. code-block:: yaml

         status: rejected

      ::

         This decision is deprecated.

      Considered Options
      ==================

      #. Kafka
      #. Postgres

      Decision Outcome
      ================

      Chosen option: **Postgres**, because we run it.

      Pros and Cons of the Options
      ============================

      Kafka
      -----

      - Good, because it scales
      - Bad, because nobody here can
        operate it
      """;

  private static final String ASCIIDOC =
      """
      = 7. Queue orders
      :revdate: 2024-03-05
      :verdict: Accepted
      // Status: rejected

      [cols="1,2"]
      |===
      |Status
      |{verdict}

      |Supersedes
      |xref:0001-cron.md[the timer]
      |===

      == Context

      Orders get lost at `night`, says https://example.com[the log].

      .An example
      [source,yaml]
      ----
      This decision is deprecated.
      ----

      == Considered Options

      . Kafka
      . Postgres

      == Decision Outcome

      Chosen option: *Postgres*, because we run it.

      == Pros and Cons of the Options

      === Kafka

      * Good, because it scales
      * Bad, because nobody here can
      operate it
      """;

  private static final Map<String, String> BY_FILE =
      Map.of("7.md", MARKDOWN, "7.rst", RESTRUCTURED_TEXT, "7.adoc", ASCIIDOC);

  @TempDir Path dir;

  @ParameterizedTest
  @ValueSource(strings = {"7.md", "7.rst", "7.adoc"})
  void eachGivesTheSameRecord(String file) throws IOException {
    assertThat(read(file, BY_FILE.get(file)).records())
        .containsExactly(
            new DecisionRecord(
                file,
                "Queue orders",
                DecisionRecord.Standing.ACCEPTED,
                Optional.of(Instant.parse("2024-03-05T00:00:00Z")),
                new Option("Postgres", "we run it."),
                List.of(new Option("Kafka", "nobody here can operate it")),
                List.of("0001-cron.md"),
                List.of(),
                List.of()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"7.md", "7.rst", "7.adoc"})
  void aMutatedRecordIsReadOrSkipped(String file) throws IOException {
    Random random = new Random(7);
    String all =
        MARKDOWN + RESTRUCTURED_TEXT + ASCIIDOC + "---\n$1\\ <tr><td> ![status](x) [x] \"“";
    for (int round = 0; round < Integer.getInteger("cairn.rounds", 60); round++) {
      StringBuilder text = new StringBuilder(BY_FILE.get(file));
      for (int edit = 0; edit < 8; edit++) {
        int at = random.nextInt(text.length());
        int from = random.nextInt(all.length());
        String piece = all.substring(from, Math.min(all.length(), from + random.nextInt(20)));
        text.replace(at, at + random.nextInt(20), piece);
      }

      DecisionRecords.Folder folder = read(file, text.toString());

      assertThat(folder.records().size() + folder.skipped().size()).as("%s", text).isOne();
    }
  }

  private DecisionRecords.Folder read(String file, String text) throws IOException {
    Files.writeString(dir.resolve(file), text);
    return new DecisionRecordFiles(dir).read(".");
  }
}
