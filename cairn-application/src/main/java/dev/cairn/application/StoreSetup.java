package dev.cairn.application;

import dev.cairn.domain.intake.internal.Intake;
import dev.cairn.domain.stage.Stage;
import dev.cairn.domain.store.Config;
import dev.cairn.domain.store.Memory;
import dev.cairn.domain.store.MemoryStore;
import dev.cairn.ports.InitRequest;
import java.time.Clock;
import java.time.YearMonth;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Gives a store its config. It keeps whatever the store holds already. */
public final class StoreSetup {
  private final Optional<String> name;
  private final Optional<String> created;
  private final List<String> domains;
  private final Clock clock;

  /** Refuses a malformed request, so that nothing has been written by then. */
  public StoreSetup(InitRequest request, Clock clock) {
    Intake intake = new Intake(UnaryOperator.identity());
    name = request.name().map(intake::name);
    created = request.created().map(Config::parseMonth);
    domains = intake.texts("domains", request.domains()).stream().map(intake::domain).toList();
    this.clock = clock;
  }

  /** The name that was asked for. */
  public Optional<String> name() {
    return name;
  }

  /** Writes what is missing or was asked to change, and gives the config that is then in force. */
  public Config configure(MemoryStore store, Optional<String> newName, String usualName) {
    Memory seen = store.read();
    if (seen.config().isPresent() && seen.config().get().equals(config(seen, newName, usualName))) {
      return seen.config().get();
    }
    try (MemoryStore.Writer writer = store.lock()) {
      Memory memory = writer.read();
      Config config = config(memory, newName, usualName);
      writer.save(config);
      if (memory.stage().isEmpty() && memory.damage().isEmpty()) {
        writer.save(Stage.INITIAL);
      }
      return config;
    }
  }

  private Config config(Memory memory, Optional<String> newName, String usualName) {
    String thisMonth = YearMonth.now(clock).toString();
    Config old = memory.config().orElse(Config.initial(usualName, thisMonth, List.of()));
    return new Config(
        newName.orElse(old.name()),
        created.orElse(old.created()),
        Stream.concat(old.domains().stream(), domains.stream()).distinct().toList(),
        old.policy(),
        old.stageOverride(),
        old.commitViews(),
        old.hooksOff(),
        old.extras());
  }
}
