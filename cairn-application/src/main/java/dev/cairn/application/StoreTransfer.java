package dev.cairn.application;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.stage.Stage;
import dev.cairn.domain.store.Memory;
import dev.cairn.domain.store.MemoryStore;
import dev.cairn.domain.text.Message;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Copies all of one store into another. It can be cut anywhere and run again. */
public final class StoreTransfer {
  private StoreTransfer() {}

  /**
   * Copies every record, then calls {@code release} while no one else can write the source.
   *
   * @return how many entries the source held
   */
  public static int move(MemoryStore source, MemoryStore target, Runnable release) {

    try (MemoryStore.Writer from = source.lock()) {
      Memory memory = from.read();
      refuseDamage(memory);
      try (MemoryStore.Writer to = target.lock()) {
        copy(memory, to);
      }
      release.run();
      return memory.entries().size();
    }
  }

  private static void copy(Memory memory, MemoryStore.Writer target) {
    Memory there = target.read();
    if (there.config().isEmpty()) {
      memory.config().ifPresent(target::save);
    }
    if (there.stage().filter(Stage::isConfirmed).isEmpty()) {
      memory.stage().ifPresent(target::save);
    }
    Map<String, Entry> known =
        there.entries().stream().collect(Collectors.toMap(Entry::id, entry -> entry));
    target.saveAll(
        memory.entries().stream().filter(entry -> isNews(entry, known.get(entry.id()))).toList());
    memory.staged().forEach(target::save);
    memory.signals().forEach(target::save);
    memory.sessions().forEach(target::save);
  }

  /** Both stores may have learned the same lesson, and the later word on it stands. */
  private static boolean isNews(Entry entry, @Nullable Entry known) {
    return known == null || (!known.equals(entry) && !known.updatedAt().isAfter(entry.updatedAt()));
  }

  /** A move copies records, so it would drop a file that cannot be read. */
  public static void refuseDamage(Memory memory) {
    if (!memory.damage().isEmpty()) {
      throw new CairnException(
          CairnException.Code.DAMAGED,
          Message.of(
              "Nothing was moved, because this would be left behind: {0}",
              memory.damage().get(0).describe()));
    }
  }
}
