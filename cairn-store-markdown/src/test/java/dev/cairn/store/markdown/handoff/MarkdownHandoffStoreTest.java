package dev.cairn.store.markdown.handoff;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.cairn.domain.handoff.HandoffStore;
import dev.cairn.domain.handoff.LogLine;
import dev.cairn.domain.handoff.Note;
import dev.cairn.domain.handoff.internal.HandoffSnapshot;
import dev.cairn.domain.project.StoreKind;
import dev.cairn.domain.store.Damage;
import dev.cairn.domain.text.Language;
import dev.cairn.store.markdown.setup.Templates;
import dev.cairn.store.markdown.text.Saving;
import dev.cairn.testkit.HandoffStoreContract;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class MarkdownHandoffStoreTest implements HandoffStoreContract {
  private static final LocalDateTime TODAY = LocalDateTime.of(2026, 3, 14, 16, 20);
  private static final String CONFLICT = "<<<<<<< HEAD\n- ours\n=======\n- theirs\n>>>>>>> other\n";

  @TempDir Path folder;

  @Override
  public HandoffStore open() {
    return new MarkdownHandoffStore(folder, "");
  }

  @Test
  void readingCreatesNothing() {
    assertThat(HandoffSnapshot.whole(open()).log()).isEmpty();
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void anUntouchedTemplateIsNoNoteButAFilledOneIs() throws IOException {
    Templates.create(folder, StoreKind.HOME, Language.ENGLISH);
    assertThat(open().note(Note.Kind.NOW)).isEmpty();
    assertThat(open().log(5)).isEmpty();

    Files.writeString(folder.resolve("NOW.md"), "db/migrations/\n", StandardOpenOption.APPEND);

    assertThat(now().text()).startsWith("## Doing").endsWith("db/migrations/");
  }

  @Test
  void theLastTwentyVersionsAreKept() throws IOException {
    for (int version = 1; version <= 25; version++) {
      open().write(Note.Kind.NOW, note("version " + version));
    }

    try (Stream<Path> files = Files.list(Path.of(open().versionsLocation(Note.Kind.NOW)))) {
      List<Path> kept = files.sorted().toList();
      assertThat(kept).hasSize(20);
      assertThat(kept.get(0)).content().endsWith("version 5\n");
      assertThat(kept.get(19)).content().endsWith("version 24\n");
    }
  }

  @Test
  void anEditedNoteIsAsOldAsTheEditAndIsKeptByTheNextWrite() throws IOException {
    open().write(Note.Kind.NOW, note("written"));
    Path file = Files.writeString(folder.resolve("NOW.md"), "typed\n", StandardOpenOption.APPEND);
    Note edited = new Note("written\ntyped", Instant.parse("2026-04-01T08:00:00Z"), "", "");
    Files.setLastModifiedTime(file, FileTime.from(edited.writtenAt()));
    assertThat(now()).isEqualTo(edited);

    open().write(Note.Kind.NOW, note("next"));

    assertThat(open().previous(Note.Kind.NOW)).contains(edited);
  }

  @ParameterizedTest
  @EnumSource
  void anotherToolsNoteHasTheDateThatItStates(Saving saving) throws IOException {
    Files.write(folder.resolve("NOW.md"), saving.bytes("# 当前状态\n> 最后更新：2026-03-14\n\n换幂等键\n"));

    assertThat(now().text()).isEqualTo("# 当前状态\n> 最后更新：2026-03-14\n\n换幂等键");
    assertThat(now().writtenAt()).isEqualTo("2026-03-14T12:00:00Z");
  }

  @Test
  void aLinkedWorktreeHasItsOwnNowAndSharesTheRest() {
    HandoffStore linked = new MarkdownHandoffStore(folder, "/code/a/fix");
    open().write(Note.Kind.NOW, note("main"));
    linked.write(Note.Kind.NOW, note("linked"));
    linked.write(Note.Kind.STATE, note("shared"));

    assertThat(now()).isEqualTo(note("main"));
    assertThat(linked.note(Note.Kind.NOW)).contains(note("linked"));
    assertThat(new MarkdownHandoffStore(folder, "/code/b/fix").note(Note.Kind.NOW)).isEmpty();
    assertThat(open().note(Note.Kind.STATE)).contains(note("shared"));
  }

  @Test
  void theLogIsGroupedByDay() {
    open().append(LogLine.at(TODAY.minusDays(1), "one"));
    open().append(LogLine.at(TODAY.minusHours(1), "two"));
    open().append(LogLine.at(TODAY, "three | a.py | red"));

    assertThat(log())
        .hasContent(
            "## 2026-03-14\n\n- 16:20 | three | a.py | red\n- 15:20 | two\n\n## 2026-03-13\n\n- 16:20 | one\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '^',
      textBlock =
          """
          - 16:20 | fixed | a.py           ^ 2026-03-14 16:20 | fixed | a.py
          * 9：05｜修好了                   ^ 2026-03-14 09:05 | 修好了
          16:20 | no bullet                ^ 2026-03-14 16:20 | no bullet
          - 2026/3/1 8:00 | own date       ^ 2026-03-01 08:00 | own date
          - no time | D:\\work             ^ 2026-03-14 | no time | D:\\work
          """)
  void aTypedLogLineIsRead(String typed, String shown) throws IOException {
    Files.writeString(log(), "# Log\n\nNewest first.\n\n## 2026年3月14日（周六）\n\n" + typed);

    assertThat(open().log(5)).extracting(LogLine::display).containsExactly(shown);
  }

  @ParameterizedTest
  @EnumSource
  void aTypedLogSurvivesAnAppendByteForByte(Saving saving) throws IOException {
    String head = "# 工作日志  \n\n## 2026-03-14\n";
    String rest = "*   15:02｜排除了并发窗口\t\n".repeat(2_000) + "最后一行没有换行";
    Files.write(log(), saving.bytes(head + rest));

    open().append(LogLine.at(TODAY, "复现了 2 次"));

    assertThat(log()).hasBinaryContent(saving.bytes(head + "- 16:20 | 复现了 2 次\n" + rest));
    assertThat(open().log(Integer.MAX_VALUE)).hasSize(2_001);
  }

  /** The bytes at the end are no text, so this passes only while nothing decodes them. */
  @Test
  void onlyTheHeadOfALongLogIsDecoded() throws IOException {
    Files.writeString(log(), "## 2026-03-13\n" + "- 15:02 | 跑了 a.py\n".repeat(100_000));
    Files.write(log(), new byte[] {(byte) 0xFF, (byte) 0xFF, '\n'}, StandardOpenOption.APPEND);
    byte[] before = Files.readAllBytes(log());

    open().append(LogLine.at(TODAY, "new"));

    assertThat(open().log(2)).extracting(LogLine::text).containsExactly("new", "跑了 a.py");
    byte[] after = Files.readAllBytes(log());
    assertThat(Arrays.copyOfRange(after, after.length - before.length, after.length))
        .isEqualTo(before);
  }

  @Test
  void aFaultFarDownTheLogIsNamedWhenAllOfItIsRead() throws IOException {
    Files.writeString(log(), "- 15:02 | ran a.py\n".repeat(5_000) + CONFLICT);

    assertThat(HandoffSnapshot.latest(open()).damage()).isEmpty();
    assertThat(HandoffSnapshot.whole(open()).damage())
        .extracting(Damage::line)
        .containsExactly(5_001);
  }

  @Test
  void aLineLongerThanTheHeadIsReadWhole() {
    String text = "长".repeat(30_000);
    open().append(LogLine.at(TODAY, text));
    open().append(LogLine.at(TODAY, text));

    assertThat(open().log(5)).extracting(LogLine::text).containsExactly(text, text);
    assertThat(open().damage()).isEmpty();
  }

  @Test
  void filesWithConflictMarkersAreNamedAndNeverOverwritten() throws IOException {
    Path now = Files.writeString(folder.resolve("NOW.md"), CONFLICT);
    Files.writeString(log(), "- safe\n" + CONFLICT);

    assertThat(open().damage())
        .extracting(Damage::file, Damage::line)
        .containsExactly(tuple(now.toString(), 1), tuple(log().toString(), 2));
    assertThat(open().note(Note.Kind.NOW)).isEmpty();
    assertThat(open().log(5)).extracting(LogLine::text).containsExactly("safe");
    assertThatThrownBy(() -> open().write(Note.Kind.NOW, note("new")))
        .hasMessageContaining("NOW.md:1");
    assertThatThrownBy(() -> open().append(LogLine.at(TODAY, "new")))
        .hasMessageContaining("LOG.md:2");
    assertThat(now).hasContent(CONFLICT);
    assertThat(log()).hasContent("- safe\n" + CONFLICT);
  }

  @Test
  void aFileThatIsNoTextIsNamedAndNeverOverwritten() throws IOException {
    byte[] noText = "- caf\u0081  vu\n".getBytes(StandardCharsets.ISO_8859_1);
    Path state = Files.write(folder.resolve("STATE.md"), noText);
    Files.write(log(), noText);

    assertThat(open().damage())
        .hasSize(2)
        .allMatch(found -> found.cause().toString().contains("Save it as UTF-8"));
    assertThatThrownBy(() -> open().write(Note.Kind.STATE, note("new")))
        .hasMessageContaining("STATE.md");
    assertThatThrownBy(() -> open().append(LogLine.at(TODAY, "new")))
        .hasMessageContaining("LOG.md");
    assertThat(state).hasBinaryContent(noText);
    assertThat(log()).hasBinaryContent(noText);
  }

  private Note now() {
    return open().note(Note.Kind.NOW).orElseThrow();
  }

  private Path log() {
    return folder.resolve("LOG.md");
  }

  private static Note note(String text) {
    return new Note(text, TODAY.toInstant(ZoneOffset.UTC), "1a2b3c4", "main");
  }
}
