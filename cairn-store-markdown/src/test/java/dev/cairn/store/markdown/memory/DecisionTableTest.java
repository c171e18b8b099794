package dev.cairn.store.markdown.memory;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryType;
import dev.cairn.domain.memory.Option;
import dev.cairn.domain.memory.Status;
import dev.cairn.domain.store.Cache;
import dev.cairn.store.markdown.text.Saving;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class DecisionTableTest extends HomeStoreFixture {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "| 2026-03-11 | Outbox | one commit | Kafka; 2PC |",
        "2026-03-11 | Outbox | one commit | Kafka; 2PC",
        "｜2026年3月11日｜Outbox｜one commit｜Kafka、2PC｜",
        "# Decisions\n\nWe write a | b here.\n\n"
            + HEADER
            + "\n\n  | 2026/3/11  | Outbox\t| one commit\u00a0| Kafka；2PC; |  \n\nThe end.",
        "| 日期 | 决策 | 为什么 | 否决了什么 |\n| :-- | :-: | --: | --- |\n| 2026-03-11 | Outbox | one commit | Kafka; 2PC",
        "| Rejected | Owner | **WHY** | What | When |\n| Kafka; 2PC | ops | one commit | Outbox | 2026-03-11 |",
        "Tag | Wahl | Grund | Verworfen\n--|--|--|--\n2026-03-11 | Outbox | one commit | Kafka; 2PC",
        HEADER + "| | | | |\n| 2026-03-11 | Outbox | one commit | Kafka; 2PC | | <!-- ask ops -->",
        "```\n| 2020-01-01 | example | x | y |\n```\n<!--\n| 2020-01-01 | old | x | y |\n-->\n| 2026-03-11 | Outbox | one commit | Kafka; 2PC |"
      })
  void aRowReadsAlikeHoweverItIsTyped(String typed) throws IOException {
    type(DECISIONS, typed);

    assertThat(onlyEntry())
        .isEqualTo(
            decision("Outbox", "one commit", "Kafka", "2PC").toBuilder()
                .id(onlyEntry().id())
                .build());
  }

  @Test
  void aRowThatChoosesNothingIsARejection() throws IOException {
    type(DECISIONS, HEADER + "| | - | too heavy | Kafka |\n");

    assertThat(onlyEntry().type()).isEqualTo(EntryType.REJECTION);
    assertThat(onlyEntry().rejected()).containsExactly(new Option("Kafka", "too heavy"));
  }

  @Test
  void aSavedRowShowsWhatItCanAndCarriesOnlyTheRest() throws IOException {
    save(
        decision("Outbox", "a | b", "Kafka", "2PC").toBuilder()
            .id("mem_1")
            .domain("database")
            .build());

    assertThat(text(DECISIONS))
        .isEqualTo(
            HEADER
                + "| 2026-03-11 | Outbox | a \\| b | Kafka; 2PC <!-- cairn {\"id\":\"mem_1\",\"domain\":\"database\"} --> |\n");
  }

  @ParameterizedTest
  @EnumSource
  void typedLinesSurviveAWriteByteForByte(Saving saving) throws IOException {
    String before = "# 决策记录 \n\n" + HEADER + "|2026/3/1   ｜不用缓存去重｜少一个依赖|  分布式锁\n";
    String after = "\n以上按时间排序。\t";
    Files.write(folder.resolve(DECISIONS), saving.bytes(before + after));
    Entry typed = onlyEntry();
    Entry added = decision("发件箱", "").toBuilder().id("mem_1").build();

    save(typed, added);

    String row = "| 2026-03-11 | 发件箱 |  |  <!-- cairn {\"id\":\"mem_1\"} --> |\n";
    assertThat(folder.resolve(DECISIONS)).hasBinaryContent(saving.bytes(before + row + after));
    assertThat(entries()).containsExactly(typed, added);
  }

  @Test
  void anEditedCellWinsOverTheComment() throws IOException {
    List<Option> rejected = List.of(new Option("Kafka", "heavy"), new Option("2PC", "slow"));
    Entry saved =
        decision("Outbox", "one commit").toBuilder()
            .rejected(rejected)
            .domain("database")
            .createdAt(DAY.plusSeconds(60))
            .build();
    save(saved);

    edit(
        DECISIONS,
        "| 2026-03-11 | Outbox | one commit | Kafka; 2PC",
        "| 2026-03-12 | Inbox | replay | 2PC; CDC");

    Entry edited = onlyEntry();
    assertThat(edited.id()).isEqualTo(saved.id());
    assertThat(edited.domain()).isEqualTo("database");
    assertThat(edited.createdAt()).isEqualTo("2026-03-12T00:00:00Z");
    assertThat(edited.subject()).isEqualTo("Inbox");
    assertThat(edited.chosen()).contains(new Option("Inbox", "replay"));
    assertThat(edited.rejected()).containsExactly(new Option("2PC", "slow"), new Option("CDC", ""));
  }

  @Test
  void strikingARowThroughRetiresItAndTheReverse() throws IOException {
    save(decision("Outbox", "").toBuilder().status(Status.SUPERSEDED).build());

    edit(DECISIONS, "~~Outbox~~", "Outbox");
    assertThat(onlyEntry().status()).isEqualTo(Status.ACTIVE);

    type(DECISIONS, "| 2026-03-11 | ~~Outbox~~ | | |");
    assertThat(onlyEntry().status()).isEqualTo(Status.ARCHIVED);
  }

  @Test
  void aChangedRowKeepsItsPlaceAndWhatOnlyThePersonKnows() throws IOException {
    type(
        DECISIONS,
        "| Owner | Decision | Why |\n|-|-|-|\n| ops | Outbox <!-- ask --> | one commit |\n| dev | REST | simple |\n");
    Entry changed = entries().get(0).toBuilder().rejected(List.of(new Option("Kafka", ""))).build();
    Entry added = decision("Flyway", "plain SQL", "Liquibase");

    save(changed, added);

    assertThat(entries()).hasSize(3).startsWith(changed).endsWith(added);
    assertThat(text(DECISIONS))
        .contains(
            "\n| ops | Outbox | one commit <!-- ask --> <!-- cairn",
            "\n| dev | REST | simple |\n\n" + HEADER);
  }

  @Test
  void aCopiedRowIsAnEntryOfItsOwn() throws IOException {
    save(decision("Outbox", ""));
    String row = text(DECISIONS).substring(HEADER.length());
    type(DECISIONS, HEADER + row + row.replace("Outbox", "Inbox") + row);
    List<Entry> before = entries();
    Entry archived = before.get(1).toBuilder().status(Status.ARCHIVED).build();

    save(archived);

    assertThat(before).extracting(Entry::id).doesNotHaveDuplicates();
    assertThat(entries()).containsExactly(before.get(0), archived, before.get(2));
  }

  @Test
  void aCommentThatWasLeftOpenDoesNotHideAChange() throws IOException {
    type(DECISIONS, HEADER + "| | REST | | <!-- ask ops <!-- cairn {\"id\":\"mem_1\"} --> |\n");

    save(onlyEntry().toBuilder().domain("api").build());

    assertThat(onlyEntry().domain()).isEqualTo("api");
    assertThat(text(DECISIONS)).contains("<!-- ask ops -->");
  }

  @Test
  void aStrayCarriageReturnInTheLastRowDoesNotGarbleTheNext() throws IOException {
    type(DECISIONS, HEADER + "| | REST | simple | gRPC <!--\r cairn {} --> |\n");
    List<Entry> before = entries();
    Entry added = decision("Outbox", "why");

    save(added);

    assertThat(new MarkdownMemoryStore(folder, Cache.NONE).read().entries())
        .containsExactly(before.get(0), added);
  }
}
