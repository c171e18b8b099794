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
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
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
          Status: proposed → accepted                         > ACCEPTED
          Status: accepted, later deprecated                  > DEPRECATED
          Status: accepted (deprecated APIs go first)         > ACCEPTED
          Status: accepted | rejected | deprecated            > PROPOSED
          '## Status\\n- [x] Accepted\\n- [ ] Rejected'       > ACCEPTED
          '## Status: Rejected'                               > REJECTED
          '## Status\\n![](traffic-light.png)'                > PROPOSED
          '## Status\\n| Status | Date |\\n|-|-|\\n| Rejected | 2024-02-03 |' > REJECTED
          | Date | Status |\\n|-|-|\\n| 2024-02-03 | Deprecated |  > DEPRECATED
          Status | Owner\\n--- | ---\\nRejected | ops         > REJECTED
          | Status | On hold |\\n|-|-|                        > PROPOSED
          '<table><tr><th>Status</th><td>Rejected</td></tr></table>' > REJECTED
          Date: 2020-01-01 | Status: Rejected                 > REJECTED
          * State: parked                                     > PROPOSED
          * Lifecycle: Withdrawn                              > REJECTED
          **REJECTED**                                        > REJECTED
          Status: Proposed\\nSecurity review: Approved        > PROPOSED
          Statut : Rejetée                                    > REJECTED
          ![](badge/status-rejected-red.svg)                  > REJECTED
          ![Status](badge.svg)                                > PROPOSED
          ![Build status](ci/status.svg)                      > ACCEPTED
          '## Context\\nLate.\\n## Metadata\\n- Status: rejected' > REJECTED
          Status: Accepted\\nSuperseded by: ADR-9             > SUPERSEDED
          Status: Accepted\\nSuperseded by: N/A               > ACCEPTED
          | Status | Accepted |\\n|-|-|\\n| Replaced by | - |  > ACCEPTED
          '> **Note:** Superseded by [9](9.md).\\n\\nStatus: Accepted' > SUPERSEDED
          '## Status\\nAccepted\\n## Links\\n* Superseded by [9](9.md)' > SUPERSEDED
          '## Context\\nLate. This decision has been deprecated.' > DEPRECATED
          '## Context\\nThis decision is superseded in part by [9](9.md).' > ACCEPTED
          '## Context\\nThe old parser was superseded by [9](9.md).' > ACCEPTED
          '## Status\\nAccepted\\n\\nRejected options follow.' > ACCEPTED
          '## Status\\nAccepted on 2020-01-01.\\nDeprecated on 2021-01-01.' > DEPRECATED
          Status: Accepted\\n\\nThis ADR is no longer valid.  > DEPRECATED
          Status: Accepted\\nSuperseded by: [link to the ADR] > ACCEPTED
          Status - Rejected                                   > REJECTED
          ```\\nStatus: Rejected\\n```                        > REJECTED
          Deprecated APIs slow us down.                       > ACCEPTED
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
          We take the third option.                              > MySQL; Postgres cluster
          Selected option 3) as option 1) is too slow.           > MySQL; Postgres cluster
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

  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      textBlock =
          """
          Mocha and Chai             > Mocha             > false
          react-redux with hooks     > Redux with hooks  > false
          Redux Toolkit              > Redux             > false
          Mocha                      > Mocha and Chai    > true
          Replace Moment with Day.js > Moment            > true
          Do not use Lombok          > Use Lombok        > true
          Ask if it is one file      > Ask               > true
          """)
  void aNameThatTheWinnerHoldsIsNotRejected(String won, String lost, boolean rejected)
      throws IOException {
    DecisionRecord record =
        read(
            "# Tools\n## Options\n* %s\n* %s\n## Decision\nChosen option: \"%s\""
                .formatted(lost, won, won));

    assertThat(record.losers()).hasSize(rejected ? 1 : 0);
  }

  @Test
  void theWinnerIsNotRejectedWhereItStandsAmongTheAlternatives() throws IOException {
    DecisionRecord record =
        read(
            "# Queue\n## Decision\nWe run a broker.\n## Alternatives\n### NATS (chosen)\nSmall.\n### Kafka\nHeavy.\n### Comparison\nSee above.");

    assertThat(record.losers()).containsExactly(new Option("Kafka", "Heavy."));
  }

  @Test
  void anOptionThatHasOnlyALabelIsNamedByItsFirstPoint() throws IOException {
    DecisionRecord record =
        read(
            "# Metrics\n## Options\n* Option 1:\n  * One server\n  * One login\n* Option 2:\n  * A server each\n## Decision\nChosen option: Option 1, because it is cheap.");

    assertThat(record.outcome()).isEqualTo(new Option("One server", "it is cheap."));
    assertThat(record.losers()).extracting(Option::what).containsExactly("A server each");
  }

  @Test
  void nothingInsideAQuotedNameEndsIt() throws IOException {
    assertThat(
            read(choosing("Chosen option: \"Late. Just because\", because it is true.")).outcome())
        .isEqualTo(new Option("Late. Just because", "it is true."));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "## Decision\n", "## Decision (Y-statement)\n", "## Summary\n"})
  void aYStatementIsTakenApartWhereverItStands(String heading) throws IOException {
    DecisionRecord record =
        read(
            "# Queue\n"
                + heading
                + "In the context of mail, facing delays,\n\n**we decided for** NATS and neglected Kafka,"
                + " Redis (lists, streams) and Amazon SQS, to achieve quick receipts, accepting a server.");

    assertThat(record.outcome()).isEqualTo(new Option("NATS", "to achieve quick receipts"));
    assertThat(record.losers())
        .extracting(Option::what)
        .containsExactly("Kafka", "Redis (lists, streams)", "Amazon SQS");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      textBlock =
          """
          '---\\ntitle: "3. Use tabs"\\n---\\n# Read this first'     > Use tabs  > ACCEPTED
          '---\\ntitle: ADR-003\\n---\\n# Use tabs'                  > Use tabs  > ACCEPTED
          '---\\nsuperseded_by: 9.md\\n---\\n# Use tabs'             > Use tabs  > SUPERSEDED
          '---\\nsuperseded_by: []\\n---\\n# Use tabs'               > Use tabs  > ACCEPTED
          '# Withdrawn\\nNobody asked.\\n# Use tabs'                 > Use tabs  > REJECTED
          '# [Deprecated] 3. Use tabs'                               > Use tabs  > DEPRECATED
          '# Use tabs (superseded by ADR-9)'                         > Use tabs  > SUPERSEDED
          '# Use tabs (open files too)'                              > Use tabs (open files too) > ACCEPTED
          '# ~~Use tabs~~'                                           > Use tabs  > DEPRECATED
          '---\\ndraft: true\\n---\\n# Use tabs'                     > Use tabs  > PROPOSED
          '# Changelog'                                              > Changelog > ACCEPTED
          '# {short title}'                                          > record    > ACCEPTED
          '# Shop - Architecture Decision Record template'           > record    > ACCEPTED
          """)
  void theTitleIsNeitherANoticeNorTheTemplates(String head, String title, Standing standing)
      throws IOException {
    assertThat(read(head.replace("\\n", "\n") + "\n## Decision\nIndent with tabs."))
        .extracting(DecisionRecord::title, DecisionRecord::standing)
        .containsExactly(title, standing);
  }

  @Test
  void aRecordNeedsNoKnownHeadingIfItHasAStatus() throws IOException {
    assertThat(
            read("# Sign images\nStatus: Approved\n## What\nAll are signed.\n## Why\nUsers check.")
                .outcome())
        .isEqualTo(new Option("All are signed.", "Users check."));
    assertThat(read("# PDF\n## Status\nAbgelehnt\n## Entscheidung\nAls PDF.").standing())
        .isEqualTo(Standing.REJECTED);
    assertThat(read("# Podpisy\nStatus: przyjęty\n## Decyzja\nPodpisujemy.").standing())
        .isEqualTo(Standing.PROPOSED);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Date: March 4th, 2021",
        "## Changelog\n- 2022-01-01: Reworded\n- 2021/03/04: First draft",
        "## Status\nAccepted on 4 March 2021"
      })
  void theDateIsFoundWhereRecordsKeepIt(String text) throws IOException {
    assertThat(read("# Tabs\n" + text + "\n## Decision\nTabs.").date())
        .contains(Instant.parse("2021-03-04T00:00:00Z"));
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Making a link takes a privilege")
  void everyFileIsAccountedFor() throws IOException {
    Files.createDirectories(dir.resolve("adr/0002-split"));
    Files.writeString(dir.resolve("adr/0001-use-a-template-engine.md"), MADR);
    Files.writeString(dir.resolve("adr/0002-split/README.md"), MADR);
    Files.writeString(dir.resolve("adr/0002-split/plan.png"), "");
    Files.writeString(dir.resolve("adr/0000-adr-template.md"), MADR);
    Files.writeString(dir.resolve("adr/blank.md"), "# {short title}\n## Decision\n{what}");
    Files.writeString(dir.resolve("adr/README.md"), MADR);
    Files.writeString(dir.resolve("adr/empty.md"), "");
    Files.writeString(dir.resolve("adr/stub.md"), "# Tabs\nStatus: accepted\n\n[Moved](a.html)");
    Files.writeString(dir.resolve("adr/huge.md"), "a".repeat(1_100_000));
    Files.write(
        dir.resolve("adr/binary.md"), new byte[] {(byte) 0x89, 'P', 'N', 'G', 0, 0, 0, -1, -1});
    Files.createSymbolicLink(dir.resolve("adr/link.md"), dir.resolve("adr/README.md"));

    DecisionRecords.Folder folder =
        new DecisionRecordFiles(dir).read(dir.resolve("adr").toString());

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
            "adr/link.md link",
            "adr/stub.md no_decision");
  }

  @ParameterizedTest
  @ValueSource(strings = {"missing", "", "a\0b"})
  void whatIsNoFolderIsRefused(String folder) {
    assertThatThrownBy(() -> new DecisionRecordFiles(dir).read(folder))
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

    DecisionRecords.Folder folder = new DecisionRecordFiles(dir).read(".");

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
    return new DecisionRecordFiles(dir).read(".").records().get(0);
  }
}
