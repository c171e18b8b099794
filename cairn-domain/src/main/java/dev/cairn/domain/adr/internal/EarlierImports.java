package dev.cairn.domain.adr.internal;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.store.Memory;
import dev.cairn.domain.text.internal.Glob;
import dev.cairn.domain.text.internal.Text;
import dev.cairn.domain.trust.StagedEntry;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;

/** What earlier imports left in a memory, by the file of the record. */
final class EarlierImports {

  /** An entry or a staged item, with its imprint of one record. */
  record Trace<T>(T item, RecordProvenance imprint) {}

  private final Map<String, List<Trace<Entry>>> entries = new TreeMap<>();
  private final Map<String, List<Trace<StagedEntry>>> staged = new TreeMap<>();

  /** The records that are no longer where they were, each with its entry or draft. */
  private final List<Trace<Entry>> orphans = new ArrayList<>();

  EarlierImports(Memory memory, Predicate<String> exists) {
    List<Trace<Entry>> all = new ArrayList<>();
    for (Entry entry : memory.entries()) {
      for (RecordProvenance imprint : RecordProvenance.on(entry)) {
        add(entries, new Trace<>(entry, imprint));
        all.add(new Trace<>(entry, imprint));
      }
    }
    for (StagedEntry item : memory.staged()) {
      for (RecordProvenance imprint : RecordProvenance.on(item.draft())) {
        add(staged, new Trace<>(item, imprint));
        all.add(new Trace<>(item.draft(), imprint));
      }
    }
    all.stream().filter(trace -> !exists.test(trace.imprint.file())).forEach(orphans::add);
  }

  /**
   * The file under which a record was imported before: its own, or that of a record that is gone
   * and had the same title or the same name in another folder.
   */
  String claim(RecordDraft edition) {
    String file = edition.imprint().file();
    String earlier =
        entries.containsKey(file)
            ? file
            : orphans.stream()
                .filter(orphan -> isSameRecord(orphan, edition))
                .max(
                    Comparator.comparing(orphan -> orphan.imprint.saysTheSameAs(edition.imprint())))
                .map(orphan -> orphan.imprint.file())
                .orElse(file);
    orphans.removeIf(orphan -> orphan.imprint.file().equals(earlier));
    return earlier;
  }

  /** The entry that stands for a record: an active one if there is any, and then the latest. */
  Optional<Trace<Entry>> entry(String file) {
    return entries.getOrDefault(file, List.of()).stream()
        .max(
            Comparator.comparing((Trace<Entry> trace) -> trace.item.isActive())
                .thenComparing(trace -> trace.item.isConfirmed())
                .thenComparing(trace -> trace.item.updatedAt()));
  }

  List<Trace<StagedEntry>> staged(String file) {
    return staged.getOrDefault(file, List.of());
  }

  /** The active entries whose records are gone, and that no record has claimed. */
  List<Trace<Entry>> unclaimed() {
    return orphans.stream()
        .map(orphan -> orphan.imprint.file())
        .distinct()
        .flatMap(file -> entry(file).stream())
        .filter(trace -> trace.item.isActive())
        .toList();
  }

  private static boolean isSameRecord(Trace<Entry> orphan, RecordDraft edition) {
    return Text.fold(orphan.item.subject()).equals(Text.fold(edition.entry().subject()))
        || (Glob.fileName(orphan.imprint.file()).equals(Glob.fileName(edition.imprint().file()))
            && orphan.imprint.digest().equals(edition.imprint().digest()));
  }

  private static <T> void add(Map<String, List<Trace<T>>> byFile, Trace<T> trace) {
    byFile.computeIfAbsent(trace.imprint.file(), unused -> new ArrayList<>()).add(trace);
  }
}
