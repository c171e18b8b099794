package dev.cairn.store.markdown.memory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.cairn.domain.memory.Entry;
import dev.cairn.store.markdown.text.Saving;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class GotchaListTest extends HomeStoreFixture {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "- dev 库被清空 → 原因：DROP SCHEMA → 对策：make migrate-safe",
        "* dev 库被清空 -> Cause: DROP SCHEMA -> FIX : make migrate-safe",
        "1. 症状：dev 库被清空→原因:DROP SCHEMA→对策:make migrate-safe",
        "+ dev 库被清空 → DROP SCHEMA -> make migrate-safe",
        "\n\uFEFF\u001b[1;31m- dev 库被清空 → DROP SCHEMA → make migrate-safe\u001b[0m",
        "- dev 库被清空 → **Fix:** make migrate-safe → **原因**：DROP SCHEMA",
        "- dev 库被清空\n  - Cause: DROP SCHEMA\n  - Fix: make\n    migrate-safe",
        "- dev 库被清空 →\n  原因：DROP SCHEMA\n  → 对策：make migrate-safe",
        "# 踩过的坑\n\n- 症状 → 原因 → 对策\n- （无）\n\n---\n\n-dev 库被清空\n- dev 库被清空 → 原因：DROP SCHEMA → 对策：make migrate-safe\n\n正文。"
      })
  void aBulletReadsAlikeHoweverItIsTyped(String typed) throws IOException {
    type(GOTCHAS, typed);

    assertThat(onlyEntry().isGotcha()).isTrue();
    assertThat(entries())
        .extracting(Entry::subject, Entry::reason, Entry::instruction)
        .containsExactly(tuple("dev 库被清空", "DROP SCHEMA", "make migrate-safe"));
  }

  @Test
  void anArrowInTheTextIsText() throws IOException {
    type(GOTCHAS, "- user->name is null -> lazy proxy\n- 2 → 3 fails → Fix: a -> b\n");

    assertThat(entries())
        .extracting(Entry::subject, Entry::reason, Entry::instruction)
        .containsExactly(
            tuple("user->name is null", "lazy proxy", ""), tuple("2 → 3 fails", "", "a -> b"));
  }

  @Test
  void labelsFollowTheLanguageOfTheText() throws IOException {
    save(gotcha("库被清空", "写死了", "换命令"), gotcha("slow", "", "cache it"));

    assertThat(text(GOTCHAS))
        .contains("- 库被清空 → 原因：写死了 → 对策：换命令 <!--", "- slow → Fix: cache it <!--");
  }

  @ParameterizedTest
  @EnumSource
  void typedLinesSurviveAWriteByteForByte(Saving saving) throws IOException {
    String typed = "# 踩过的坑\n\n*   迁移清空数据库->原因:写死了  \n    第二行\n";
    Files.write(folder.resolve(GOTCHAS), saving.bytes(typed + "\n完"));

    save(onlyEntry(), gotcha("slow", "", "cache").toBuilder().id("mem_1").build());

    String bullet =
        "- slow → 对策：cache <!-- cairn {\"id\":\"mem_1\",\"created_at\":\"2026-03-11T00:00:00Z\"} -->\n";
    assertThat(folder.resolve(GOTCHAS)).hasBinaryContent(saving.bytes(typed + bullet + "\n完"));
  }

  @Test
  void anEditedPartWinsOverTheComment() throws IOException {
    save(gotcha("slow", "no index", "add one"));

    edit(GOTCHAS, "no index → Fix: add one", "a lock");

    assertThat(onlyEntry()).isEqualTo(gotcha("slow", "a lock", ""));
  }

  @Test
  void anEntryThatStopsBeingAGotchaChangesItsFile() throws IOException {
    save(gotcha("slow", "no index", ""));

    save(decision("slow", "no index"));

    assertThat(entries()).containsExactly(decision("slow", "no index"));
    assertThat(text(GOTCHAS)).isEmpty();
  }

  @Test
  void aNewBulletDoesNotTakeInTheIndentedLineBelowTheList() throws IOException {
    type(GOTCHAS, "Steps:\n  - slow → index → add one\n  a remark\n");
    Entry added = gotcha("new", "why", "fix");

    save(added);

    assertThat(entries()).hasSize(2).contains(added);
  }
}
