package dev.cairn.runtime;

import dev.cairn.domain.handoff.HandoffStore;
import dev.cairn.domain.history.History;
import dev.cairn.domain.store.MemoryStore;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.TokenCounter;
import dev.cairn.ports.ProjectMemory;
import dev.cairn.ports.Projects;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Map;
import java.util.Optional;

/**
 * Opens a project's memory.
 *
 * <pre>{@code
 * ProjectMemory memory = Cairn.open(Path.of("."));
 * memory.signal(Report.of(SignalType.USER_REJECTION, "Kafka").reason("Nobody can run it").build());
 * ContextReply reply = memory.context(ContextRequest.of("Add a Kafka consumer"));
 * }</pre>
 */
public final class Cairn {
  private Cairn() {}

  /**
   * The project that holds {@code folder}.
   *
   * @throws dev.cairn.domain.CairnException naming {@code cairn init}, if there is none
   */
  public static ProjectMemory open(Path folder) {
    return builder().open(folder);
  }

  /** The current user's projects, for setting one up or listing them. */
  public static Projects projects() {
    return builder().projects();
  }

  public static Builder builder() {
    return new Builder();
  }

  /** Replaces some of the usual parts. */
  public static final class Builder {
    private Map<String, String> environment = System.getenv();
    private Optional<Path> home = Optional.empty();
    private Clock clock = new LocalClock();
    private Optional<Language> language = Optional.empty();
    private Optional<TokenCounter> tokens = Optional.empty();
    private Optional<MemoryStore> memory = Optional.empty();
    private Optional<HandoffStore> handoff = Optional.empty();
    private Optional<History> history = Optional.empty();

    private Builder() {}

    /** Where {@code CAIRN_HOME}, {@code HOME}, {@code CAIRN_LANG} and the locale are looked up. */
    public Builder environment(Map<String, String> variables) {
      environment = Map.copyOf(variables);
      return this;
    }

    /**
     * The folder of the project index, the handoffs and the cache, in place of {@code ~/.cairn}.
     */
    public Builder home(Path folder) {
      home = Optional.of(folder);
      return this;
    }

    public Builder clock(Clock value) {
      clock = value;
      return this;
    }

    public Builder language(Language value) {
      language = Optional.of(value);
      return this;
    }

    public Builder tokenCounter(TokenCounter value) {
      tokens = Optional.of(value);
      return this;
    }

    /** Keeps the memory here, so that the folder which is opened need not be a project. */
    public Builder memoryStore(MemoryStore store) {
      memory = Optional.of(store);
      return this;
    }

    public Builder handoffStore(HandoffStore store) {
      handoff = Optional.of(store);
      return this;
    }

    /** Learns from this history in place of the folder's Git repository. */
    public Builder history(History value) {
      history = Optional.of(value);
      return this;
    }

    public ProjectMemory open(Path folder) {
      return new Wiring(settings()).open(folder, new Overrides(memory, handoff, history));
    }

    /**
     * All of the user's projects.
     *
     * @throws IllegalStateException if a store or a history was given, since that is one project's
     */
    public Projects projects() {
      if (memory.isPresent() || handoff.isPresent() || history.isPresent()) {
        throw new IllegalStateException(
            "A store or a history belongs to one project: use open(folder)");
      }
      return new LocalProjects(new Wiring(settings()));
    }

    private Settings settings() {
      return new Settings(environment, home, clock, language, tokens);
    }
  }
}
