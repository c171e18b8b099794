package dev.cairn.runtime;

import static java.util.Objects.requireNonNull;

import dev.cairn.domain.handoff.HandoffStore;
import dev.cairn.domain.history.History;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.recall.Ranker;
import dev.cairn.domain.source.LessonSource;
import dev.cairn.domain.store.Cache;
import dev.cairn.domain.store.MemoryLayer;
import dev.cairn.domain.store.MemoryStore;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.TokenCounter;
import dev.cairn.domain.trail.Transcripts;
import dev.cairn.git.JGitEnvironment;
import dev.cairn.ports.ProjectMemory;
import dev.cairn.ports.Projects;
import java.nio.file.Path;
import java.time.Clock;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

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

  /**
   * Like {@link #projects}, for a process that runs nothing but Cairn. It also keeps the whole
   * process's JGit from starting {@code git} and from writing to the user's config.
   */
  public static Projects standalone() {
    return standalone(Transcripts.NONE);
  }

  /** The same, with a reader of the hosts' transcripts. */
  public static Projects standalone(Transcripts transcripts) {
    Builder builder = builder().transcripts(transcripts);
    JGitEnvironment.isolate();
    return builder.projects();
  }

  public static Builder builder() {
    return new Builder();
  }

  /** Replaces some of the usual parts. */
  public static final class Builder {
    private static final Set<String> OWN_NAMES = Set.of("project", "git");

    private Map<String, String> environment = System.getenv();
    private Optional<Path> home = Optional.empty();
    private Clock clock = new LocalClock();
    private Optional<Language> language = Optional.empty();
    private Optional<TokenCounter> tokens = Optional.empty();
    private Optional<MemoryStore> memory = Optional.empty();
    private Optional<HandoffStore> handoff = Optional.empty();
    private Optional<History> history = Optional.empty();
    private Optional<Cache> cache = Optional.empty();
    private Optional<Ranker> ranker = Optional.empty();
    private Transcripts transcripts = Transcripts.NONE;
    private final Map<String, MemoryLayer> layers = new LinkedHashMap<>();
    private final Map<String, LessonSource> sources = new LinkedHashMap<>();

    private Builder() {}

    /** Where {@code CAIRN_HOME}, {@code HOME}, {@code CAIRN_LANG} and the locale are looked up. */
    public Builder environment(Map<String, String> variables) {
      environment = Map.copyOf(requireNonNull(variables, "variables"));
      return this;
    }

    /**
     * The folder of the project index, the handoffs and the cache, in place of {@code ~/.cairn}.
     */
    public Builder home(Path folder) {
      home = Optional.of(requireNonNull(folder, "folder"));
      return this;
    }

    public Builder clock(Clock clock) {
      this.clock = requireNonNull(clock, "clock");
      return this;
    }

    public Builder language(Language language) {
      this.language = Optional.of(requireNonNull(language, "language"));
      return this;
    }

    public Builder tokenCounter(TokenCounter tokenCounter) {
      tokens = Optional.of(requireNonNull(tokenCounter, "tokenCounter"));
      return this;
    }

    /** Keeps the memory here, so that the folder which is opened need not be a project. */
    public Builder memoryStore(MemoryStore store) {
      memory = Optional.of(requireNonNull(store, "store"));
      return this;
    }

    public Builder handoffStore(HandoffStore store) {
      handoff = Optional.of(requireNonNull(store, "store"));
      return this;
    }

    /** Learns from this history in place of the folder's Git repository. */
    public Builder history(History history) {
      this.history = Optional.of(requireNonNull(history, "history"));
      return this;
    }

    /** Keeps what is derived from one project here, in place of Cairn's home. */
    public Builder cache(Cache cache) {
      this.cache = Optional.of(requireNonNull(cache, "cache"));
      return this;
    }

    /** Ranks with this, in place of the ranking by words and files. */
    public Builder ranker(Ranker ranker) {
      this.ranker = Optional.of(requireNonNull(ranker, "ranker"));
      return this;
    }

    /** Reads the hosts' transcripts with this. Without it, a trail has only what events carry. */
    public Builder transcripts(Transcripts transcripts) {
      this.transcripts = requireNonNull(transcripts, "transcripts");
      return this;
    }

    /** Serves a layer under the project's own memory and under the layers added before. */
    public Builder addLayer(MemoryLayer layer) {
      return add(layers, requireNonNull(layer, "layer").name(), layer);
    }

    /** Learns from a source beside the project's history. */
    public Builder addSource(LessonSource source) {
      return add(sources, requireNonNull(source, "source").name(), source);
    }

    public ProjectMemory open(Path folder) {
      return wiring().open(requireNonNull(folder, "folder"));
    }

    /**
     * All of the user's projects.
     *
     * @throws IllegalStateException if a store, a history or a cache was given, since that is one
     *     project's
     */
    public Projects projects() {
      if (memory.isPresent() || handoff.isPresent() || history.isPresent() || cache.isPresent()) {
        throw new IllegalStateException(
            "A store, a history or a cache belongs to one project: use open(folder)");
      }
      return wiring().projects();
    }

    private <T> Builder add(Map<String, T> named, String name, T part) {
      if (!Ids.isName(name) || OWN_NAMES.contains(name) || named.putIfAbsent(name, part) != null) {
        throw new IllegalArgumentException(
            "\"" + name + "\" is taken, or is no word of up to 40 of a-z, 0-9 and -");
      }
      return this;
    }

    private Wiring wiring() {
      return new Wiring(
          new Settings(environment, home, clock, language, tokens),
          new Overrides(
              memory,
              handoff,
              history,
              cache,
              ranker,
              transcripts,
              List.copyOf(layers.values()),
              List.copyOf(sources.values())));
    }
  }
}
