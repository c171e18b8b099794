package dev.cairn.sources.adr;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.adr.internal.DecisionRecord;
import dev.cairn.domain.adr.internal.DecisionRecord.Standing;
import dev.cairn.domain.adr.internal.DecisionRecords;
import dev.cairn.domain.memory.Option;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RecordReadingTest {

  private static final String MADR =
      """
      ---
      status: { accepted }
      date: 2024-03-05
      ---
      # ADR-0007: Queue orders in `Postgres`

      ## Context and Problem Statement

      Where do orders wait?

      ## Considered Options

      * [Kafka](https://kafka.example)
      * Postgres tables
      * Postgres tables with LISTEN
      * Redis - a store in memory

      ## Decision Outcome

      Chosen option: "Postgres tables", because it comes out best (see below).

      ## Pros and Cons of the Options

      ### Postgres tables with LISTEN

      * Bad, because the pooler drops notifications

      ### Postgres tables

      * Good, because we run it already
      * Bad, because it polls

      ### Apache Kafka

      * Good, because it scales
      * Bad, because nobody here can
        operate it
      * Very bad, since it needs three brokers

      ```md
      * Bad, because this is only an example
      ```
      """;

  @TempDir Path dir;

  @Test
  void madrGivesTheOutcomeAndEachLosersOwnDrawback() throws IOException {
    DecisionRecord record = read(MADR);

    assertThat(record.title()).isEqualTo("Queue orders in Postgres");
    assertThat(record.standing()).isEqualTo(Standing.ACCEPTED);
    assertThat(record.date()).contains(Instant.parse("2024-03-05T00:00:00Z"));
    assertThat(record.outcome()).isEqualTo(new Option("Postgres tables", "we run it already"));
    assertThat(record.losers())
        .containsExactly(
            new Option("Kafka", "nobody here can operate it; it needs three brokers"),
            new Option("Postgres tables with LISTEN", "the pooler drops notifications"),
            new Option("Redis", ""));
  }

  @Test
  void aFileAsEditorsSaveItReadsLikeACleanOne() throws IOException {
    DecisionRecord clean = read(MADR);
    String marked = (char) 0xFEFF + MADR.replace("\n", "\r\n");

    assertThat(read(marked.getBytes(UTF_8))).isEqualTo(clean);
    assertThat(read(MADR.replace("`Postgres`", "`Postgres`\0"))).isEqualTo(clean);
    assertThat(read(MADR.replace("# ", "#" + (char) 0xA0))).isEqualTo(clean);
    assertThat(read(marked.getBytes(StandardCharsets.UTF_16LE))).isEqualTo(clean);
    assertThat(read("\n" + MADR.replace("\n", " \n").replace("\n## ", "\n##").strip()))
        .isEqualTo(clean);
  }

  @Test
  void nygardGivesTheProblemAsReasonAndAlternativesFromProse() throws IOException {
    DecisionRecord record =
        read(
            """
            #12. Cache thumbnails on disk
            Date: 2021-06-01
            ## Status
            Accepted (by vote)
            ## Context
            The gallery has albums. Each page shows 50 thumbnails. However, scaling them takes 4 s.
            ## Decision
            We will keep scaled images on disk, e.g. Under /var/cache.
            ## Alternatives
            We could also consider a CDN, but the photos are private.

            Memcached would be faster. Yet:
             - it forgets on restart
             - it is one more server

            This was the closest call.
            ## Consequences
            Disks fill up.
            """);

    assertThat(record.title()).isEqualTo("Cache thumbnails on disk");
    assertThat(record.outcome())
        .isEqualTo(
            new Option(
                "We will keep scaled images on disk, e.g. Under /var/cache.",
                "Each page shows 50 thumbnails. However, scaling them takes 4 s."));
    assertThat(record.losers())
        .containsExactly(
            new Option("a CDN", "but the photos are private"),
            new Option(
                "Memcached would be faster",
                "Yet: it forgets on restart; it is one more server; This was the closest call."));
  }

  @Test
  void aRecordInChineseOrWithBoldLabelsIsReadToo() throws IOException {
    DecisionRecord chinese =
        read("# 3. 选用消息队列\n## 状态\n已废弃\n## 背景\n订单需要排队。\n## 决策\n使用 NATS。\n## 备选方案\n- Kafka：运维太重\n");
    DecisionRecord labelled =
        read(
            "# Log as JSON\n\n**Status:** Draft\n\n**Decision:** One object a line.\n\n**Why**: Tools parse it.\n");

    assertThat(chinese.standing()).isEqualTo(Standing.DEPRECATED);
    assertThat(chinese.outcome()).isEqualTo(new Option("使用 NATS。", "订单需要排队。"));
    assertThat(chinese.losers()).containsExactly(new Option("Kafka", "运维太重"));
    assertThat(labelled.standing()).isEqualTo(Standing.PROPOSED);
    assertThat(labelled.outcome()).isEqualTo(new Option("One object a line.", "Tools parse it."));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      textBlock =
          """
          ''                                                  > ACCEPTED
          * Status: **Adopted**                               > ACCEPTED
          Date: 2020-01-01\\nStatus: proposed                 > PROPOSED
          | Status | Rejected |\\n|--|--|\\n| By | the team | > REJECTED
          Status: ~~Accepted~~ Deprecated                     > DEPRECATED
          Status: on hold                                     > PROPOSED
          Status: not accepted                                > REJECTED
          '## Status\\nAccepted\\n\\nSuperceded by [9](9.md)' > SUPERSEDED
          '## Status\\nAccepted, then overridden by 9'        > SUPERSEDED
          '## Status\\nAccepted. Supersedes [1](1.md)'        > ACCEPTED
          '## Status\\nAccepted, partially superseded by 9'   > ACCEPTED
          '## Status\\nProposed\\n\\nNot implemented yet.'    > PROPOSED
          '## Status\\n- Proposed in May\\n- Accepted in June' > ACCEPTED
          """)
  void statusIsReadWhereverAndHoweverItIsWritten(String status, Standing expected)
      throws IOException {
    String text = "# Use tabs\n\n" + status.replace("\\n", "\n") + "\n\n## Decision\nTabs.\n";
    assertThat(read(text).standing()).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      textBlock =
          """
          Chosen option: "MySQL", because we know it.            > Postgres cluster; SQLite
          Chosen option: **SQLite** because it is small.         > MySQL; Postgres cluster
          Chosen option: "A Postgres", because it is there.      > MySQL; SQLite
          Chosen option: both "MySQL" and "SQLite", because.     > Postgres cluster
          We will use SQLite rather than MySQL.                  > MySQL; Postgres cluster
          We go with options 1 and 2.                            > SQLite
          Chosen option: two tiers.\\n1. **SQLite** on phones    > MySQL; Postgres cluster
          """)
  void whatWasChosenIsNeverRejected(String decision, String losers) throws IOException {
    assertThat(read(choosing(decision.replace("\\n", "\n"))).losers())
        .extracting(Option::what)
        .containsExactly(losers.split("; ", -1));
  }

  @Test
  void whenTheWinnerCannotBeToldNothingIsRejectedAndTheReaderSaysSo() throws IOException {
    DecisionRecord record = read(choosing("We take the cheapest."));

    assertThat(record.losers()).isEmpty();
    assertThat(record.doubts().toString()).contains("names none of its options");
  }

  @Test
  void aRejectedRecordsReasonIsWhyItWasRejected() throws IOException {
    String text =
        "# Drop indexes\n## Status\nRejected (reads got slower)\n## Context\nWrites are slow.\n## Decision\nDrop them.";
    assertThat(read(text).outcome().reason()).isEqualTo("reads got slower");
  }

  @Test
  void everyFileIsAccountedFor() throws IOException {
    Files.createDirectories(dir.resolve("adr/0002-split"));
    Files.writeString(dir.resolve("adr/0001-use-a-template-engine.md"), MADR);
    Files.writeString(dir.resolve("adr/0002-split/README.md"), MADR);
    Files.writeString(dir.resolve("adr/0002-split/plan.png"), "");
    Files.writeString(dir.resolve("adr/0000-adr-template.md"), MADR);
    Files.writeString(dir.resolve("adr/blank.md"), "# {short title}\n## Decision\n{what}");
    Files.writeString(dir.resolve("adr/README.md"), MADR);
    Files.writeString(dir.resolve("adr/empty.md"), "");
    Files.writeString(dir.resolve("adr/huge.md"), "a".repeat(1_100_000));
    Files.write(dir.resolve("adr/binary.md"), new byte[] {(byte) 0x89, -1, -1});
    Files.createSymbolicLink(dir.resolve("adr/link.md"), dir.resolve("adr/README.md"));

    DecisionRecords.Folder folder =
        new MarkdownDecisionRecords(dir).read(dir.resolve("adr").toString());

    assertThat(folder.records())
        .extracting(DecisionRecord::file)
        .containsExactly("adr/0001-use-a-template-engine.md", "adr/0002-split/README.md");
    assertThat(folder.skipped())
        .extracting(file -> file.file() + " " + file.cause().spelling())
        .containsExactly(
            "adr/0000-adr-template.md template",
            "adr/0002-split/plan.png not_markdown",
            "adr/README.md index",
            "adr/binary.md not_text",
            "adr/blank.md template",
            "adr/empty.md no_decision",
            "adr/huge.md too_large",
            "adr/link.md link");
  }

  @ParameterizedTest
  @ValueSource(strings = {"missing", "", "a\0b"})
  void whatIsNoFolderIsRefused(String folder) {
    assertThatThrownBy(() -> new MarkdownDecisionRecords(dir).read(folder))
        .isInstanceOf(CairnException.class)
        .hasMessageContaining("is not a folder");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        ">", "- ", "*a **b ", "[", "![a](", "1-", ". ", ", ", "~~", "<", "\n- a", "\n### a"
      })
  void endlessNestingAndRepetitionAreOnlyText(String unit) throws IOException {
    String run = unit.repeat(20_000);
    String closing = unit.startsWith("*") ? " b** a*".repeat(20_000) : "";
    String text =
        "# Title " + run + "\n## Decision\nTabs.\n\n" + run + closing + "\n## Alternatives\n" + run;
    Files.writeString(dir.resolve("1.md"), text);

    DecisionRecords.Folder folder = new MarkdownDecisionRecords(dir).read(".");

    assertThat(folder.records().size() + folder.skipped().size()).isOne();
  }

  private static String choosing(String decision) {
    return "# Database\n## Considered Options\n1. MySQL\n2. Postgres cluster\n3. SQLite\n## Decision\n"
        + decision;
  }

  private DecisionRecord read(String text) throws IOException {
    return read(text.getBytes(UTF_8));
  }

  private DecisionRecord read(byte[] bytes) throws IOException {
    Files.write(dir.resolve("0007-record.md"), bytes);
    return new MarkdownDecisionRecords(dir).read(".").records().get(0);
  }
}
