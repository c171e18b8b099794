package dev.cairn.cli.curate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.cli.Sandbox;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Status;
import dev.cairn.domain.signal.Report;
import dev.cairn.domain.signal.SignalType;
import dev.cairn.ports.ProjectMemory;
import dev.cairn.ports.result.ReviewQueue;
import dev.cairn.runtime.Cairn;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Taking rulings back, in real stores. */
class UndoTest {
  @TempDir Path folder;
  private Sandbox box;
  private Path project;

  @ParameterizedTest
  @ValueSource(strings = {"repo", "home"})
  void undoLeavesEntriesAndQueueAsTheyWere(String store) {
    ProjectMemory memory = open(store);
    String old = decide(memory, "Use Redis");
    memory.signalInPlaceOf(old, constraint("Keep sessions in Postgres"));
    memory.signal(constraint("Keep money in cents"));
    memory.signal(Report.of(SignalType.STAGE_SIGNAL, "maintenance").reason("Frozen").build());
    List<Entry> entries = memory.entries().entries();
    ReviewQueue queue = memory.reviewQueue();
    List<String> ids = queue.staged().stream().map(item -> item.staged().id()).toList();
    assertThat(ids).hasSize(3);

    memory.accept(ids);
    assertThat(memory.entry(old).entry().status()).isEqualTo(Status.SUPERSEDED);
    assertThat(memory.stage().stage().isConfirmed()).isTrue();
    memory.undo(ids);
    memory.reject(ids);
    memory.undo(ids);

    ProjectMemory reopened = Cairn.builder().environment(box.environment()).open(project);
    assertThat(reopened.entries().entries()).isEqualTo(entries);
    assertThat(reopened.reviewQueue().json().toMap()).isEqualTo(queue.json().toMap());
    assertThat(reopened.stage().stage().isConfirmed()).isFalse();
  }

  @Test
  void rulingsOnOneEntryAreUndoneOneByOne() {
    ProjectMemory memory = open("repo");
    String id = decide(memory, "Use Redis");
    Entry reported = memory.entry(id).entry();
    Entry confirmed = memory.confirm(id).entry();
    memory.archive(id);

    memory.undo(List.of(id));
    assertThat(memory.entry(id).entry()).isEqualTo(confirmed);
    memory.undo(List.of(id));
    assertThat(memory.entry(id).entry()).isEqualTo(reported);
    assertThatThrownBy(() -> memory.undo(List.of(id))).hasMessageContaining("none to undo");
  }

  @Test
  void laterWorkIsNotLostToAnUndo() {
    ProjectMemory memory = open("repo");
    String item = memory.signal(constraint("Keep money in cents")).id();
    String entry = memory.accept(List.of(item)).rulings().get(0).entryId();
    box.json(project, "memory", "edit", entry, "--reason", "Audits");

    assertThatThrownBy(() -> memory.undo(List.of(item))).hasMessageContaining("changed since");
    assertThat(memory.entry(entry).entry().reason()).isEqualTo("Audits");
  }

  private ProjectMemory open(String store) {
    box = new Sandbox(folder);
    project = box.project("shop", store).dir();
    return Cairn.builder().environment(box.environment()).open(project);
  }

  private static String decide(ProjectMemory memory, String what) {
    return memory.record(Report.of(SignalType.DECISION, what).reason("Speed").build()).id();
  }

  private static Report constraint(String what) {
    return Report.of(SignalType.USER_CONSTRAINT, what).reason("It was lost once").build();
  }
}
