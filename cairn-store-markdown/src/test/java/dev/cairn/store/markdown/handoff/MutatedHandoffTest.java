package dev.cairn.store.markdown.handoff;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.handoff.HandoffStore;
import dev.cairn.domain.handoff.LogLine;
import dev.cairn.domain.handoff.Note;
import dev.cairn.files.TextFile;
import dev.cairn.testkit.Mutations;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MutatedHandoffTest {
  private static final String LOG =
      "# Log\n\n## 2026-03-13\n\n- 16:20 | ran a.py<br>twice\n  and again\n* 9:05｜排除了并发\n\n## 12 Mar 2026\n2026-03-12 08:00 | typed\n- bare\n";
  private static final LogLine LINE =
      new LogLine(Optional.of(LocalDate.of(2026, 3, 14)), Optional.of(LocalTime.NOON), "新的 line");
  private static final Note NOTE =
      new Note("Next: 退款.js\n\n- [ ] test", Instant.ofEpochSecond(1_773_000_000), "abc123", "main");

  @TempDir Path folder;

  @Test
  void aNewLineLeavesEveryOlderOneAsItWas() {
    Mutations.ofTexts(
        80,
        List.of(LOG),
        text -> {
          Path file = Files.writeString(folder.resolve("LOG.md"), text);
          List<LogLine> expected = new ArrayList<>(open().log(Integer.MAX_VALUE));
          expected.add(0, LINE);
          if (isRefused(() -> open().append(LINE), file, text)) {
            return;
          }

          assertThat(open().log(Integer.MAX_VALUE))
              .as(TextFile.lenient(Files.readAllBytes(file)))
              .isEqualTo(expected);
        });
  }

  @Test
  void aNoteThatIsReplacedIsKept() {
    List<String> samples =
        List.of(NoteFormat.write(NOTE), "# Now\n> Last updated: 2026-03-14\n\nRetries\n");
    Mutations.ofTexts(
        50,
        samples,
        text -> {
          Path file = Files.writeString(folder.resolve("NOW.md"), text);
          Optional<Note> before = open().note(Note.Kind.NOW);
          if (isRefused(() -> open().write(Note.Kind.NOW, NOTE), file, text)) {
            return;
          }

          assertThat(open().note(Note.Kind.NOW)).contains(NOTE);
          if (before.isPresent() || text.contains("Retries") || text.contains("退款")) {
            assertThat(open().previous(Note.Kind.NOW).map(Note::text))
                .isPresent()
                .isEqualTo(before.map(Note::text));
          }
        });
  }

  @ParameterizedTest
  @CsvSource({"windows-1252, café", "GBK, 排除了并发"})
  void aLongLogKeepsOneEncodingThoughOnlyItsEndShowsWhich(String charset, String oldest)
      throws IOException {
    Files.writeString(
        folder.resolve("LOG.md"),
        "- 15:02 | ran a.py\n".repeat(2_000) + "- " + oldest + "\n",
        Charset.forName(charset));

    open().append(LINE);

    assertThat(open().log(Integer.MAX_VALUE))
        .extracting(LogLine::text)
        .startsWith(LINE.text())
        .endsWith(oldest);
  }

  /** A refusal is for damage that is named, and leaves the file as it was. */
  private boolean isRefused(Runnable write, Path file, String text) {
    try {
      write.run();
      return false;
    } catch (CairnException e) {
      assertThat(open().damage()).isNotEmpty();
      assertThat(file).content(UTF_8).isEqualTo(text);
      return true;
    }
  }

  private HandoffStore open() {
    return new MarkdownHandoffStore(folder, "");
  }
}
