package dev.cairn.store.markdown.memory;

import dev.cairn.domain.format.MalformedRecord;
import dev.cairn.domain.format.internal.RecordCodec;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.store.Damage;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import dev.cairn.files.Checksum;
import dev.cairn.files.FileFaults;
import dev.cairn.files.MalformedText;
import dev.cairn.files.RefusedFileException;
import dev.cairn.store.markdown.text.Outline;
import dev.cairn.store.markdown.text.SavedText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** One version of a file: its text, its records, and where each of them stands. */
final class ParsedFile<T> {
  private static final int MAX_RECORD_CHARS = 1 << 20;
  private static final long NO_SOURCE = 0;

  private record Placed<T>(Layout.Slot<T> slot, T record) {}

  private record Skipped(String source, Damage damage) {}

  private final Path path;
  private final RecordCodec<T> codec;
  private final Layout<T> layout;
  private final SavedText text;
  private final long digest;
  private final Optional<Damage> conflict;
  private final Map<String, Placed<T>> placed = new LinkedHashMap<>();
  private final List<Long> sources = new ArrayList<>();
  private final List<Skipped> skipped = new ArrayList<>();

  /** Parses those records that {@code earlier} does not hold already. */
  ParsedFile(Path path, Layout<T> layout, byte[] bytes, FileRecords<T> earlier)
      throws RefusedFileException {
    this.path = path;
    this.layout = layout;
    codec = layout.codec();
    text = SavedText.decode(path, bytes);
    digest = Checksum.of(bytes);
    Outline outline = new Outline(text.lines());
    conflict = outline.conflictIn(path);
    Map<Long, T> known = earlier.bySource();
    for (Layout.Slot<T> slot : layout.slots(outline)) {
      read(slot, known);
    }
  }

  FileRecords<T> contents() {
    List<Damage> damage =
        Stream.concat(conflict.stream(), skipped.stream().map(Skipped::damage)).toList();
    return new FileRecords<>(
        digest, placed.values().stream().map(Placed::record).toList(), sources, damage);
  }

  /**
   * The file's bytes with some records saved and others removed; empty if that changes nothing.
   * Every other line stays as it is. This uses up the text, so it may be called once.
   */
  Optional<byte[]> edit(Map<String, T> saved, Set<String> removed) {
    refuseOverwritingDamage(saved.keySet());
    List<Placed<T>> bottomUp = new ArrayList<>(placed.values());
    Collections.reverse(bottomUp);
    boolean changed = false;
    for (Placed<T> old : bottomUp) {
      String id = codec.idOf(old.record());
      T record = saved.get(id);
      if (removed.contains(id) || (record != null && !record.equals(old.record()))) {
        text.replace(
            old.slot().from(),
            old.slot().to(),
            record == null ? List.of() : old.slot().rewritten(record));
        changed = true;
      }
    }
    Map<String, T> added = new LinkedHashMap<>(saved);
    added.keySet().removeAll(placed.keySet());
    if (!added.isEmpty()) {
      layout.append(text, List.copyOf(added.values()));
    }
    return changed || !added.isEmpty() ? Optional.of(text.bytes()) : Optional.empty();
  }

  /** Refuses this version unless it holds all these records: none is written to be skipped. */
  void require(Set<String> ids) {
    for (String id : ids) {
      if (!placed.containsKey(id)) {
        Message cause =
            damageTo(id)
                .map(Damage::cause)
                .orElse(Message.of("Check the Markdown at the end of {0}.", path.toString()));
        throw FileFaults.notSaved(id, cause);
      }
    }
  }

  private void refuseOverwritingDamage(Set<String> ids) {
    Optional<Damage> damage =
        conflict.or(
            () ->
                ids.stream()
                    .filter(id -> !placed.containsKey(id))
                    .flatMap(id -> damageTo(id).stream())
                    .findFirst());
    if (damage.isPresent()) {
      throw FileFaults.notOverwritten(damage.get());
    }
  }

  private Optional<Damage> damageTo(String id) {
    boolean onlyRecord = layout instanceof JsonDocument;
    return skipped.stream()
        .filter(lines -> onlyRecord || lines.source().contains("\"" + id + "\""))
        .map(Skipped::damage)
        .findFirst();
  }

  private void read(Layout.Slot<T> slot, Map<Long, T> known) {
    String source = slot.source();
    try {
      if (source.length() > MAX_RECORD_CHARS) {
        throw new MalformedText(FileFaults.tooLarge(MAX_RECORD_CHARS));
      }
      long hash = Ids.hash(source);
      T record = known.get(hash);
      place(slot, record != null ? record : codec.withoutSecrets(slot.read()), hash);
    } catch (MalformedText e) {
      skipped.add(new Skipped(source, e.at(path, slot.from() + Math.max(1, e.line()))));
    } catch (MalformedRecord e) {
      skipped.add(
          new Skipped(
              source,
              new Damage(
                  path.toString(),
                  slot.from() + JsonDocument.lineOf(e.key(), source),
                  e.explanation())));
    }
  }

  /** People make a row by copying one, comment and all, so the copy gets an id of its own. */
  private void place(Layout.Slot<T> slot, T record, long source) {
    String id = codec.idOf(record);
    Placed<T> rival = placed.putIfAbsent(id, new Placed<>(slot, record));
    if (rival == null) {
      sources.add(source);
    } else if (record instanceof Entry entry) {
      String ownId = Ids.stable("mem", entry.createdAt(), entry.subject(), id + entry.subject());
      for (int copy = 2; placed.containsKey(ownId); copy++) {
        ownId = Ids.stable("mem", entry.createdAt(), entry.subject(), id + entry.subject() + copy);
      }
      place(
          slot,
          codec.fromTree(new Tree().put("id", ownId).keep(codec.toTree(record)).toMap(), ownId),
          NO_SOURCE);
    } else {
      throw new MalformedText(
          Message.of(
              "It has the same id as {0}. Give it an id of its own, or delete it.",
              path.getFileName() + ":" + (rival.slot().from() + 1)));
    }
  }
}
