package dev.cairn.cli.curate;

import dev.cairn.cli.shell.Output;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryFilter;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.trust.Conflict;
import dev.cairn.ports.ProjectMemory;
import dev.cairn.ports.result.ReviewItem;
import dev.cairn.ports.result.ReviewQueue;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One thing that a review puts to a person. */
sealed interface Question {

  /** Staged items come first, then conflicts, then the entries that nobody has confirmed. */
  static List<Question> all(ProjectMemory memory, EntryFilter filter, boolean withUnconfirmed) {
    ReviewQueue queue = memory.reviewQueue().passing(filter);
    Map<String, Question> byId = new LinkedHashMap<>();
    queue.staged().forEach(item -> byId.put(item.staged().id(), new Staged(item)));
    queue.conflicts().forEach(it -> byId.put(it.entry().id(), new InConflict(it)));
    for (Entry entry : withUnconfirmed ? memory.entries().entries() : List.<Entry>of()) {
      if (entry.isActive() && !entry.isConfirmed() && filter.passes(entry)) {
        byId.putIfAbsent(entry.id(), new Unconfirmed(entry.id()));
      }
    }
    return List.copyOf(byId.values());
  }

  String id();

  void show(ProjectMemory memory, Output output);

  default void accept(ProjectMemory memory, Output output) {
    ReviewCommand.print(memory.accept(List.of(id())), memory, output);
  }

  default void delete(ProjectMemory memory, Output output) {
    ReviewCommand.print(memory.reject(List.of(id())), memory, output);
  }

  record Staged(ReviewItem item) implements Question {
    @Override
    public String id() {
      return item.staged().id();
    }

    @Override
    public void show(ProjectMemory memory, Output output) {
      EntryText.print(item, output);
    }
  }

  record InConflict(Conflict conflict) implements Question {
    @Override
    public String id() {
      return conflict.entry().id();
    }

    @Override
    public void show(ProjectMemory memory, Output output) {
      EntryText.print(conflict, memory, output);
    }
  }

  record Unconfirmed(String id) implements Question {
    @Override
    public void show(ProjectMemory memory, Output output) {
      EntryText.print(memory.entry(id), output);
    }

    @Override
    public void accept(ProjectMemory memory, Output output) {
      output.line(Message.of("Confirmed {0}.", memory.confirm(id).entry().id()));
    }

    @Override
    public void delete(ProjectMemory memory, Output output) {
      output.line(Message.of("Archived {0}.", memory.archive(id).entry().id()));
    }
  }
}
