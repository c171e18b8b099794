package example;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryType;
import dev.cairn.domain.memory.Option;
import dev.cairn.domain.store.Memory;
import dev.cairn.domain.store.MemoryLayer;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Rules that hold in every project, as a service might push them to this process. */
public final class CompanyRules implements MemoryLayer {
  private volatile Memory memory = holding(List.of());

  @Override
  public String name() {
    return "company";
  }

  @Override
  public Memory read() {
    return memory;
  }

  public synchronized void ban(String what, String why) {
    Entry rule =
        Entry.builder("rule-" + memory.entries().size(), EntryType.REJECTION, what, Instant.EPOCH)
            .rejected(List.of(new Option(what, why)))
            .build();
    memory = holding(Stream.concat(memory.entries().stream(), Stream.of(rule)).toList());
  }

  private static Memory holding(List<Entry> rules) {
    String revision = rules.stream().map(Entry::rejected).toList().toString();
    return new Memory(
        revision,
        Optional.empty(),
        Optional.empty(),
        rules,
        List.of(),
        List.of(),
        List.of(),
        List.of());
  }
}
