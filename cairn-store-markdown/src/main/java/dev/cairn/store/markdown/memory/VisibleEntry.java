package dev.cairn.store.markdown.memory;

import dev.cairn.domain.format.EntryFormat;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryBuilder;
import dev.cairn.domain.memory.EntryEdit;
import dev.cairn.domain.memory.EntryType;
import dev.cairn.domain.memory.Option;
import dev.cairn.domain.memory.Status;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.text.Tree;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a row or a bullet shows of an entry. Alone it is a valid entry; the line's comment holds
 * only what differs from that one. Where the two disagree, a person has edited the line, and it
 * wins. A part is absent when the line has no place for it.
 *
 * @param type the type that the line's shape implies
 * @param struck whether the subject is struck through, as that of a retired entry is
 */
record VisibleEntry(
    EntryType type,
    Optional<LocalDate> date,
    String subject,
    boolean struck,
    Optional<String> reason,
    Optional<String> fix,
    Optional<List<String>> alternatives) {
  private static final String EFFECT = "behavior_effect";
  private static final String CREATED_AT = "created_at";

  static List<String> alternativesOf(Entry entry) {
    return entry.alternatives().stream().map(Option::what).filter(name -> !name.isEmpty()).toList();
  }

  static Optional<LocalDate> dateOf(Entry entry) {
    return Optional.of(entry.createdAt())
        .filter(time -> !time.equals(Instant.EPOCH))
        .map(time -> LocalDate.ofInstant(time, ZoneOffset.UTC));
  }

  /** The entry of a line with this comment, which is empty for a typed line. */
  Entry entry(Map<String, ?> comment) {
    String typedId = Ids.stable("mem", shownTime(), subject, type + subject);
    if (comment.isEmpty()) {
      return implied(Entry.builder(typedId, type, subject, shownTime()).build());
    }
    Tree known = new Tree().put("type", type).put("summary", subject).put(CREATED_AT, shownTime());
    Entry frame = EntryFormat.read(EntryPatches.apply(comment, known.toMap()), typedId);
    Map<String, ?> implied = EntryFormat.write(implied(frame)).toMap();
    return withEdits(EntryFormat.read(EntryPatches.apply(comment, implied), typedId));
  }

  /** The comment that makes this line the given entry. */
  Map<String, ?> comment(Entry entry) {
    Tree frame = new Tree().put("id", entry.id());
    if (entry.type() != type) {
      frame.put("type", entry.type());
    }
    if (entry.effect() != entry.type().usualEffect()) {
      frame.put(EFFECT, new Tree().put("type", entry.effect()));
    }
    if (!entry.createdAt().equals(shownTime())) {
      frame.put(CREATED_AT, entry.createdAt());
    }
    Map<String, ?> implied = EntryFormat.write(implied(entry)).toMap();
    return frame.keep(EntryPatches.between(implied, EntryFormat.write(entry).toMap())).toMap();
  }

  /** What the line says, given the id, type, effect and time of {@code frame}. */
  private Entry implied(Entry frame) {
    Option own = new Option(subject, reason.orElse(""));
    List<Option> rejected = new ArrayList<>(frame.rejectsSubject() ? List.of(own) : List.of());
    alternatives.orElse(List.of()).forEach(name -> rejected.add(new Option(name, "")));
    EntryBuilder entry =
        Entry.builder(frame.id(), frame.type(), subject, frame.createdAt())
            .status(struck ? Status.ARCHIVED : Status.ACTIVE)
            .effect(frame.effect())
            .rejected(rejected)
            .instruction(fix.orElse(""));
    return (frame.rejectsSubject() ? entry : entry.chosen(own)).build();
  }

  private Entry withEdits(Entry entry) {
    EntryEdit edit =
        new EntryEdit(
            Optional.empty(),
            reason,
            fix,
            Optional.empty(),
            alternatives.filter(names -> !names.equals(alternativesOf(entry))),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty());
    EntryBuilder edited = edit.applyTo(entry, entry.updatedAt()).toBuilder();
    if (struck == entry.isActive()) {
      edited.status(struck ? Status.ARCHIVED : Status.ACTIVE);
    }
    if (date.isPresent() && !date.equals(dateOf(entry))) {
      edited.createdAt(shownTime());
    }
    return edited.build();
  }

  private Instant shownTime() {
    return date.map(day -> day.atStartOfDay(ZoneOffset.UTC).toInstant()).orElse(Instant.EPOCH);
  }
}
