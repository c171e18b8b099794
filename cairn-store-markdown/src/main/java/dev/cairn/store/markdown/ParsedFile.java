package dev.cairn.store.markdown;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.format.MalformedRecord;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.store.Damage;
import dev.cairn.domain.store.internal.StoreFaults;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Text;
import dev.cairn.files.RefusedFileException;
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
final class ParsedFile {
  private static final int MAX_RECORD_CHARS = 1 << 20;
  private static final long NO_SOURCE = 0;

  private record Placed(Layout.Slot slot, Object record) {}

  private record Skipped(String source, Damage damage) {}

  private final Path path;
  private final HomeFile file;
  private final SavedText text;
  private final long digest;
  private final Optional<Damage> conflict;
  private final Map<String, Placed> placed = new LinkedHashMap<>();
  private final List<Long> sources = new ArrayList<>();
  private final List<Skipped> skipped = new ArrayList<>();

  /** Parses those records that {@code earlier} does not hold already. */
  ParsedFile(Path path, HomeFile file, byte[] bytes, Contents earlier) throws RefusedFileException {
    this.path = path;
    this.file = file;
    text = SavedText.decode(path, bytes);
    digest = Checksum.of(bytes);
    Outline outline = new Outline(text.lines());
    conflict = Faults.conflictIn(path, outline);
    Map<Long, Object> known = earlier.bySource();
    for (Layout.Slot slot : file.layout().slots(outline)) {
      read(slot, known);
    }
  }

  Contents contents() {
    List<Damage> damage =
        Stream.concat(conflict.stream(), skipped.stream().map(Skipped::damage)).toList();
    return new Contents(
        digest, placed.values().stream().map(Placed::record).toList(), sources, damage);
  }

  /**
   * The file's bytes with some records saved and others removed; empty if that changes nothing.
   * Every other line stays as it is. This uses up the text, so it may be called once.
   */
  Optional<byte[]> edit(Map<String, Object> saved, Set<String> removed) {
    refuseOverwritingDamage(saved.keySet());
    List<Placed> bottomUp = new ArrayList<>(placed.values());
    Collections.reverse(bottomUp);
    boolean changed = false;
    for (Placed old : bottomUp) {
      String id = file.kind().idOf(old.record());
      Object record = saved.get(id);
      if (removed.contains(id) || (record != null && !record.equals(old.record()))) {
        text.replace(
            old.slot().from(),
            old.slot().to(),
            record == null ? List.of() : old.slot().rewritten(record));
        changed = true;
      }
    }
    Map<String, Object> added = new LinkedHashMap<>(saved);
    added.keySet().removeAll(placed.keySet());
    if (!added.isEmpty()) {
      file.layout().append(text, List.copyOf(added.values()));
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
        throw CairnException.refused(
            Message.of("{0} was not saved. {1}", Text.excerpt(id, 80), cause));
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
      throw StoreFaults.notOverwritten(damage.get());
    }
  }

  private Optional<Damage> damageTo(String id) {
    boolean onlyRecord = file.layout() instanceof JsonDocument;
    return skipped.stream()
        .filter(lines -> onlyRecord || lines.source().contains("\"" + id + "\""))
        .map(Skipped::damage)
        .findFirst();
  }

  private void read(Layout.Slot slot, Map<Long, Object> known) {
    String source = slot.source();
    try {
      if (source.length() > MAX_RECORD_CHARS) {
        throw new Unreadable(StoreFaults.tooLarge(MAX_RECORD_CHARS));
      }
      long hash = Ids.hash(source);
      Object record = known.get(hash);
      place(slot, record != null ? record : slot.read(), hash);
    } catch (Unreadable e) {
      skipped.add(new Skipped(source, e.at(path, slot.from() + Math.max(1, e.line()))));
    } catch (MalformedRecord e) {
      skipped.add(
          new Skipped(
              source,
              new Damage(path.toString(), slot.from() + lineOf(e, source), e.explanation())));
    }
  }

  /** People make a row by copying one, comment and all, so the copy gets an id of its own. */
  private void place(Layout.Slot slot, Object record, long source) {
    String id = file.kind().idOf(record);
    Placed rival = placed.putIfAbsent(id, new Placed(slot, record));
    if (rival == null) {
      sources.add(source);
    } else if (record instanceof Entry entry) {
      String ownId = Ids.stable("mem", entry.createdAt(), entry.subject(), id + entry.subject());
      for (int copy = 2; placed.containsKey(ownId); copy++) {
        ownId = Ids.stable("mem", entry.createdAt(), entry.subject(), id + entry.subject() + copy);
      }
      place(slot, entry.toBuilder().id(ownId).build(), NO_SOURCE);
    } else {
      throw new Unreadable(
          Message.of(
              "It has the same id as {0}. Give it an id of its own, or delete it.",
              file.fileName() + ":" + (rival.slot().from() + 1)));
    }
  }

  private static int lineOf(MalformedRecord fault, String source) {
    int at = source.indexOf('"' + fault.key().substring(fault.key().lastIndexOf('.') + 1) + '"');
    return (int) source.substring(0, at + 1).chars().filter(c -> c == '\n').count() + 1;
  }
}
