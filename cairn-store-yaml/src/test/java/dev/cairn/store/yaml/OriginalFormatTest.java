package dev.cairn.store.yaml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Origin;
import dev.cairn.domain.signal.internal.Placeholders;
import dev.cairn.domain.stage.Phase;
import dev.cairn.domain.stage.Stage;
import dev.cairn.domain.store.Memory;
import dev.cairn.domain.store.MemoryStore;
import dev.cairn.domain.trust.internal.PolicyRules;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Files in the format of the original Cairn 0.2.1, with made-up content. */
class OriginalFormatTest extends StoreFixture {
  @BeforeEach
  void copyTheStore() throws Exception {
    Path source = Path.of(getClass().getResource("/original-store").toURI());
    for (Path original : snapshot(source).keySet()) {
      put(source.relativize(original).toString(), Files.readAllBytes(original));
    }
  }

  @Test
  void everyKindOfRecordIsReadAndNoFileChanges() throws IOException {
    Map<Path, ByteBuffer> before = snapshot(project);

    Memory memory = open().read();

    assertThat(memory.damage()).isEmpty();
    assertThat(memory.config().orElseThrow().created()).isEqualTo("2025-04");
    assertThat(new PolicyRules(memory.policy()).problems()).isEmpty();
    assertThat(memory.stage().orElseThrow().standing()).isEqualTo(Stage.Standing.CONFIRMED);
    assertThat(memory.entries())
        .extracting(Entry::subject, Entry::origin)
        .containsExactly(tuple("left-pad", Origin.GIT), tuple("Redis sessions", Origin.REPORTED));
    assertThat(memory.pending()).map(item -> item.draft().subject()).containsExactly("票价按分存储");
    assertThat(memory.signals()).hasSize(3);
    assertThat(memory.lastSession().orElseThrow().unresolved()).containsExactly("Refund window");
    assertThat(snapshot(project)).isEqualTo(before);
  }

  @Test
  void reasonsThatTheOriginalDroppedComeBackFromItsSignals() {
    Memory memory = open().read();
    Placeholders placeholders = new Placeholders(memory.signals());

    assertThat(memory.entries())
        .map(entry -> placeholders.repair(entry).reason())
        .containsExactly("", "A restart logged every passenger out");
    assertThat(placeholders.repair(memory.pending().get(0).draft()).reason()).isEqualTo("浮点数对不上账");
  }

  @Test
  void aRewriteKeepsWhatOnlyTheOriginalUses() throws IOException {
    Memory memory = open().read();
    Stage stage = memory.stage().orElseThrow();
    try (MemoryStore.Writer writer = open().lock()) {
      writer.save(archived(memory.entries().get(0)));
      writer.save(
          new Stage(
              Phase.MATURITY,
              1,
              stage.standing(),
              List.of(),
              List.of(),
              Instant.EPOCH,
              stage.extras()));
    }

    assertThat(file("state.yaml")).content().contains("maturity", "last_session_commit: c0ffee1");
    assertThat(file("memory/mem_2025_05_06_left-pad.yaml"))
        .content()
        .contains("archived", "score: 0.7");
  }

  /** The original skips, without a word, an entry that lacks one of these. */
  @Test
  void aNewEntryHasEveryKeyThatTheOriginalRequires() throws IOException {
    save(decision("mem_rest"));

    assertThat(file("memory/mem_rest.yaml"))
        .hasContent(
            """
            id: mem_rest
            type: decision
            domain: unknown
            scope: local
            status: active
            origin: reported
            subject:
              name: REST
            summary: REST
            behavior_effect:
              type: prefer_approach
              instruction: ""
            revisit:
              when: []
              status: not_met
            source:
              kind: manual
              refs: []
              captured_at: "1970-01-01T00:00:00Z"
            confidence:
              level: high
            health:
              state: ok
              reason: null
            relations:
              related: []
              conflicts: []
            created_at: "1970-01-01T00:00:00Z"
            updated_at: "1970-01-01T00:00:00Z"
            """);
  }
}
