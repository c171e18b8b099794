package dev.cairn.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cairn.application.ProjectLocation;
import dev.cairn.application.ProjectPorts;
import dev.cairn.application.SessionPorts;
import dev.cairn.application.SharedPorts;
import dev.cairn.application.UseCases;
import dev.cairn.application.WorktreeKeep;
import dev.cairn.domain.check.ChangeScope;
import dev.cairn.domain.check.internal.Change;
import dev.cairn.domain.check.internal.ChangedFile;
import dev.cairn.domain.check.internal.Changes;
import dev.cairn.domain.check.internal.StoreVersions;
import dev.cairn.domain.history.History;
import dev.cairn.domain.history.Timeline;
import dev.cairn.domain.layer.internal.LayerShelf;
import dev.cairn.domain.learning.internal.CachedReadingLog;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.project.Registration;
import dev.cairn.domain.project.StoreKind;
import dev.cairn.domain.store.MemoryStore;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.Message;
import dev.cairn.ports.ProjectMemory;
import java.time.Clock;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/**
 * A whole Cairn without files or Git, for tests of code that calls {@link ProjectMemory}.
 *
 * <pre>{@code
 * ProjectMemory memory = InMemoryCairn.of(Entries.rejection("Kafka", "Nobody can run it").build());
 * }</pre>
 *
 * <p>It runs the real rules. Tokens are estimated from a text's length, words are not stemmed, and
 * {@code check} and {@code importDecisionRecords} fail, because they need files.
 */
public final class InMemoryCairn {
  private static final String NAME = "in-memory";
  private static final int BYTES_PER_TOKEN = 3;

  private InMemoryCairn() {}

  /** A project that holds these entries, at the fixed time {@link Entries#WHEN}. */
  public static ProjectMemory of(Entry... entries) {
    return on(InMemoryMemoryStore.of(entries), new SettableClock(Entries.WHEN));
  }

  /** A project on any store and clock. */
  public static ProjectMemory on(MemoryStore store, Clock clock) {
    ProjectPorts project =
        new ProjectPorts(
            new Nowhere(),
            store,
            List.of(),
            LayerShelf.NONE,
            WorktreeKeep.NONE,
            new InMemoryHandoffStore(),
            SessionPorts.NONE,
            new CachedReadingLog(new InMemoryCache()),
            new NoCheckout(),
            NoHistory::new,
            /* historyIsCheckedOut= */ true,
            List.of(),
            NoChanges::new,
            StoreVersions.NONE,
            InMemoryCairn::needsFiles,
            List::of,
            Optional.empty(),
            new InMemoryCache());
    Random ids = new Random();
    return new UseCases(
        project,
        new SharedPorts(
            clock, Language.ENGLISH, InMemoryCairn::estimate, word -> word, ids::nextLong));
  }

  @SuppressWarnings("TypeParameterUnusedInFormals") // it never returns
  private static <T> T needsFiles() {
    throw new UnsupportedOperationException(
        "An in-memory Cairn has no files. Open a GitFixture's folder with Cairn.open.");
  }

  private static int estimate(String text) {
    return (text.getBytes(UTF_8).length + BYTES_PER_TOKEN - 1) / BYTES_PER_TOKEN;
  }

  private static final class Nowhere implements ProjectLocation {
    @Override
    public Registration registration() {
      return new Registration(NAME, NAME, NAME, StoreKind.HOME);
    }

    @Override
    public String storeLocation() {
      return NAME;
    }

    @Override
    public String relative(String path) {
      return path;
    }

    @Override
    public List<Message> warnings() {
      return List.of();
    }

    @Override
    public List<Message> findings() {
      return List.of();
    }
  }

  private static final class NoHistory implements History {
    @Override
    public Optional<Timeline> open() {
      return Optional.empty();
    }

    @Override
    public Optional<Timeline> openAt(String revision) {
      return Optional.empty();
    }
  }

  private static final class NoChanges implements Changes {
    @Override
    public Change read(ChangeScope scope) {
      return needsFiles();
    }

    @Override
    public Map<String, List<ChangedFile>> madeBy(Collection<String> commits) {
      return needsFiles();
    }

    @Override
    public Optional<String> commitNamed(String revision) {
      return needsFiles();
    }

    @Override
    public List<Message> obstacles() {
      return List.of();
    }
  }
}
