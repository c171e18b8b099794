package dev.cairn.domain.store;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.signal.Signal;
import dev.cairn.domain.stage.Stage;
import dev.cairn.domain.trust.StagedEntry;
import dev.cairn.domain.trust.TrustPolicy;
import java.util.List;
import java.util.Optional;

/**
 * All that a store held at one moment. Each list is unmodifiable and in a stable order.
 *
 * @param revision equal for two reads, in any process, only if nothing changed between them
 * @param config empty when the file is missing or damaged
 * @param stage empty when the file is missing or damaged
 */
public record Memory(
    String revision,
    Optional<Config> config,
    Optional<Stage> stage,
    List<Entry> entries,
    List<StagedEntry> staged,
    List<Signal> signals,
    List<SessionRecord> sessions,
    List<Damage> damage) {

  /**
   * This memory with other records. Its revision stays, so it is for planning and not for serving.
   */
  public Memory with(List<Entry> entries, List<StagedEntry> staged, List<Signal> signals) {
    return new Memory(revision, config, stage, entries, staged, signals, sessions, damage);
  }

  public List<StagedEntry> pending() {
    return staged.stream().filter(StagedEntry::isPending).toList();
  }

  public Optional<SessionRecord> lastSession() {
    SessionRecord last = null;
    for (SessionRecord session : sessions) {
      if (last == null || session.endedAt().isAfter(last.endedAt())) {
        last = session;
      }
    }
    return Optional.ofNullable(last);
  }

  /** The project's policy, or a new project's when the config cannot be read. */
  public TrustPolicy policy() {
    return config.map(Config::policy).orElse(TrustPolicy.DEFAULT);
  }
}
