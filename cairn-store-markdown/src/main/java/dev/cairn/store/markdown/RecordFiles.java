package dev.cairn.store.markdown;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.signal.Signal;
import dev.cairn.domain.stage.Stage;
import dev.cairn.domain.store.Cache;
import dev.cairn.domain.store.Config;
import dev.cairn.domain.store.Damage;
import dev.cairn.domain.store.Memory;
import dev.cairn.domain.store.SessionRecord;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Text;
import dev.cairn.domain.trust.StagedEntry;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What this process knows of the store's files. It is the one place where threads take turns. */
final class RecordFiles {
  private final Path folder;
  private final Map<HomeFile, RecordFile> files = new EnumMap<>(HomeFile.class);
  private @Nullable Memory memory;

  RecordFiles(Path folder, Cache cache) {
    this.folder = folder;
    for (HomeFile file : HomeFile.values()) {
      files.put(file, new RecordFile(folder, file, cache));
    }
  }

  /** What the files hold now: the same object until that changes. */
  synchronized Memory read() {
    Map<HomeFile, List<Object>> records = new EnumMap<>(HomeFile.class);
    List<Damage> damage = new ArrayList<>();
    long digest = 0;
    for (HomeFile file : HomeFile.values()) {
      Contents contents = file(file).read();
      records.put(file, contents.records());
      damage.addAll(contents.damage());
      digest = digest * 31 + contents.digest();
    }
    String revision = Long.toHexString(digest);
    if (memory == null || !memory.revision().equals(revision)) {
      memory =
          new Memory(
              revision,
              only(typed(records, HomeFile.CONFIG, Config.class)),
              only(typed(records, HomeFile.STAGE, Stage.class)),
              entries(
                  typed(records, HomeFile.DECISIONS, Entry.class),
                  typed(records, HomeFile.GOTCHAS, Entry.class),
                  damage),
              typed(records, HomeFile.STAGED, StagedEntry.class),
              typed(records, HomeFile.SIGNALS, Signal.class),
              typed(records, HomeFile.SESSIONS, SessionRecord.class),
              List.copyOf(damage));
    }
    return memory;
  }

  /** Fails if a newer Cairn wrote the store. */
  synchronized void requireKnownFormat() {
    file(HomeFile.CONFIG).read();
  }

  /** Needs the write lock. */
  synchronized void save(HomeFile file, Object record) {
    file(file).write(List.of(record), Set.of());
  }

  /**
   * Needs the write lock. An entry that changes its file reaches the new before it leaves the old.
   */
  synchronized void saveEntries(List<Entry> entries) {
    Map<HomeFile, List<Entry>> byFile =
        entries.stream()
            .collect(Collectors.groupingBy(HomeFile::of, TreeMap::new, Collectors.toList()));
    byFile.forEach(
        (file, saved) -> {
          file(file).write(saved, Set.of());
          removeFrom(file == HomeFile.GOTCHAS ? HomeFile.DECISIONS : HomeFile.GOTCHAS, saved);
        });
  }

  synchronized void updateCache() {
    for (RecordFile file : files.values()) {
      file.updateCache();
    }
  }

  private void removeFrom(HomeFile file, List<Entry> entries) {
    Set<String> ids = entries.stream().map(Entry::id).collect(Collectors.toSet());
    if (file(file).read().records().stream().map(file.kind()::idOf).anyMatch(ids::contains)) {
      file(file).write(List.of(), ids);
    }
  }

  /** Only a write that was cut short, or a copied comment, leaves an id in both files. */
  private List<Entry> entries(List<Entry> decisions, List<Entry> gotchas, List<Damage> damage) {
    Map<String, Entry> gotchasById = new LinkedHashMap<>();
    for (Entry gotcha : gotchas) {
      gotchasById.put(gotcha.id(), gotcha);
    }
    for (int i = 0; i < decisions.size() && !gotchasById.isEmpty(); i++) {
      Entry twin = gotchasById.remove(decisions.get(i).id());
      if (twin != null) {
        Message cause =
            Message.of(
                "The id {0} is in DECISIONS.md too. Delete one of the two lines.",
                Text.excerpt(twin.id(), 80));
        damage.add(new Damage(folder.resolve(HomeFile.GOTCHAS.fileName()).toString(), 0, cause));
      }
    }
    List<Entry> entries = new ArrayList<>(decisions);
    entries.addAll(gotchasById.values());
    return Collections.unmodifiableList(entries);
  }

  private RecordFile file(HomeFile file) {
    return Objects.requireNonNull(files.get(file));
  }

  private static <T> List<T> typed(
      Map<HomeFile, List<Object>> records, HomeFile file, Class<T> type) {
    List<T> typed = new ArrayList<>();
    for (Object record : records.getOrDefault(file, List.of())) {
      typed.add(type.cast(record));
    }
    return Collections.unmodifiableList(typed);
  }

  private static <T> Optional<T> only(List<T> records) {
    return records.isEmpty() ? Optional.empty() : Optional.of(records.get(0));
  }
}
