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

  /**
   * The project's policy. A missing config means a new project's, and a damaged one allows nothing.
   */
  public TrustPolicy policy() {
    return config
        .map(Config::policy)
        .orElse(
            hasDamagedConfig()
                ? new TrustPolicy(List.of(), List.of(), List.of())
                : TrustPolicy.DEFAULT);
  }

  /**
   * Whether there is no config because a file named {@code config}, of any extension, was skipped.
   */
  public boolean hasDamagedConfig() {
    return config.isEmpty()
        && !damage.isEmpty()
        && damage.stream()
            .anyMatch(skipped -> skipped.file().matches("(?is)(.*[/\\\\])?config(\\.\\w+)?"));
  }
}
