package dev.cairn.store.markdown.memory;

import dev.cairn.domain.format.internal.RecordCodecs;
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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What this process knows of the store's files. It is the one place where threads take turns. */
final class RecordFiles {
  final RecordFile<Config> config;
  final RecordFile<Stage> stage;
  final RecordFile<StagedEntry> staged;
  final RecordFile<Signal> signals;
  final RecordFile<SessionRecord> sessions;
  final List<RecordFile<?>> all;
  private final RecordFile<Entry> decisions;
  private final RecordFile<Entry> gotchas;
  private @Nullable Memory memory;

  RecordFiles(Path folder, Cache cache) {
    config =
        new RecordFile<>(
            folder.resolve("config.json"), new JsonDocument<>(RecordCodecs.CONFIG), cache);
    stage =
        new RecordFile<>(
            folder.resolve("stage.json"), new JsonDocument<>(RecordCodecs.STAGE), cache);
    decisions =
        new RecordFile<>(folder.resolve(MarkdownMemoryStore.DECISIONS), new DecisionTable(), cache);
    gotchas =
        new RecordFile<>(folder.resolve(MarkdownMemoryStore.GOTCHAS), new GotchaList(), cache);
    staged =
        new RecordFile<>(
            folder.resolve("staged.jsonl"), new JsonLines<>(RecordCodecs.STAGED), cache);
    signals =
        new RecordFile<>(
            folder.resolve("signals.jsonl"), new JsonLines<>(RecordCodecs.SIGNAL), cache);
    sessions =
        new RecordFile<>(
            folder.resolve("sessions.jsonl"), new JsonLines<>(RecordCodecs.SESSION), cache);
    // The config is first, so that a store in a newer format is refused before anything is read.
    all = List.of(config, stage, decisions, gotchas, staged, signals, sessions);
  }

  /** What the files hold now: the same object until that changes. */
  synchronized Memory read() {
    List<Damage> damage = new ArrayList<>();
    long digest = 0;
    for (RecordFile<?> file : all) {
      FileRecords<?> contents = file.read();
      damage.addAll(contents.damage());
      digest = digest * 31 + contents.digest();
    }
    String revision = Long.toHexString(digest);
    if (memory == null || !memory.revision().equals(revision)) {
      memory =
          new Memory(
              revision,
              config.lastRead().only(),
              stage.lastRead().only(),
              entries(decisions.lastRead().records(), gotchas.lastRead().records(), damage),
              staged.lastRead().records(),
              signals.lastRead().records(),
              sessions.lastRead().records(),
              List.copyOf(damage));
    }
    return memory;
  }

  /** Fails if a newer Cairn wrote the store. */
  synchronized void requireKnownFormat() {
    config.read();
  }

  /** Needs the write lock. */
  synchronized <T> void save(RecordFile<T> file, T record) {
    file.write(List.of(record), Set.of());
  }

  /** Needs the write lock. */
  synchronized void saveEntries(List<Entry> entries) {
    saveIn(decisions, entries.stream().filter(entry -> !entry.isGotcha()).toList(), gotchas);
    saveIn(gotchas, entries.stream().filter(Entry::isGotcha).toList(), decisions);
  }

  /** Needs the write lock. */
  synchronized void deleteEntry(String id) {
    for (RecordFile<Entry> file : List.of(decisions, gotchas)) {
      if (file.read().records().stream().anyMatch(entry -> entry.id().equals(id))) {
        file.write(List.of(), Set.of(id));
      }
    }
  }

  synchronized void updateCache() {
    for (RecordFile<?> file : all) {
      file.updateCache();
    }
  }

  /** An entry that changes its file reaches the new before it leaves the old. */
  private static void saveIn(RecordFile<Entry> file, List<Entry> entries, RecordFile<Entry> other) {
    if (entries.isEmpty()) {
      return;
    }
    file.write(entries, Set.of());
    Set<String> ids = entries.stream().map(Entry::id).collect(Collectors.toSet());
    if (other.read().records().stream().map(Entry::id).anyMatch(ids::contains)) {
      other.write(List.of(), ids);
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
        damage.add(new Damage(this.gotchas.path().toString(), 0, cause));
      }
    }
    List<Entry> entries = new ArrayList<>(decisions);
    entries.addAll(gotchasById.values());
    return Collections.unmodifiableList(entries);
  }
}
