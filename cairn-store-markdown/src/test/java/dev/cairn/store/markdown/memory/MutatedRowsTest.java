package dev.cairn.store.markdown.memory;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.store.Cache;
import dev.cairn.domain.store.Memory;
import dev.cairn.files.TextFile;
import dev.cairn.testkit.Mutations;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class MutatedRowsTest extends HomeStoreFixture {
  private static final String ROWS =
      "# Decisions\n\n"
          + HEADER
          + """
      | 2026-03-11 | Outbox | a \\| b | Kafka; 2PC <!-- cairn {"id":"mem_1","domain":"db"} --> |
      | 14 Mar 2026 | — | 太重<br>了 | ~~Redis~~ <!-- ours --> |
      | | REST | simple | gRPC <!-- cairn {"id":"mem_2","keywords":["http"]} --> |
      """;
  private static final String BULLETS =
      """
      # Gotchas

      - slow → Cause: index → Fix: add one <!-- cairn {"id":"mem_3"} -->
      * 超时 -> 连接池 -> 调大 <!-- ours -->
      1. user->name is null
         - Cause: lazy
         - Fix: fetch it
      """;

  @Test
  void decisionsAreReadOrNamedAndAWriteLosesNone() {
    Mutations.ofTexts(60, List.of(ROWS), text -> check(DECISIONS, text, decision("New", "why")));
  }

  @Test
  void gotchasAreReadOrNamedAndAWriteLosesNone() {
    Mutations.ofTexts(
        60, List.of(BULLETS), text -> check(GOTCHAS, text, gotcha("New", "why", "fix")));
  }

  @Test
  void jsonIsReadOrNamed() {
    String json =
        "{\"version\": \"2.0\", \"project\": {\"name\": \"shop\"}, \"ended_at\": \"2026-03-14\", \"x\": [1.10, null]}\n";
    Mutations.ofTexts(
        60,
        List.of(json),
        text -> {
          type("config.json", text);
          type("sessions.jsonl", text);
          try {
            Memory memory = open().read();

            boolean blank = TextFile.lenient(text.getBytes(UTF_8)).isBlank();
            assertThat(blank || memory.config().isPresent() || memory.hasDamagedConfig()).isTrue();
            assertThat(open().read()).isEqualTo(memory);
            assertThat(open().slips()).allMatch(slip -> slip.line() > 0);
          } catch (CairnException e) {
            assertThat(e.code()).isEqualTo(CairnException.Code.NEWER_FORMAT);
          }
        });
  }

  private void check(String file, String text, Entry added) throws IOException {
    type(file, text);
    Memory before = open().read();
    assertThat(before).isEqualTo(new MarkdownMemoryStore(folder, Cache.NONE).read());
    assertThat(open().slips()).allMatch(slip -> slip.line() > 0);
    List<Entry> expected = new ArrayList<>(before.entries());
    try {
      save(added);
      expected.add(added);
      assertThat(text(file).lines()).containsAll(text.lines().toList());
      assertThat(open().read().entries())
          .as(text(file))
          .containsExactlyInAnyOrderElementsOf(expected);

      text = text(file);
      int index = text.length() % expected.size();
      Entry changed = expected.get(index).toBuilder().domain("changed").build();
      if (changed.isGotcha() == added.isGotcha()) {
        save(changed);
        expected.set(index, changed);
        assertThat(new MarkdownMemoryStore(folder, Cache.NONE).read().entries())
            .as(text(file))
            .containsExactlyInAnyOrderElementsOf(expected);
      }
    } catch (CairnException refused) {
      assertThat(text(file)).isEqualTo(text);
    }
  }
}
