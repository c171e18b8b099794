package dev.cairn.domain.handoff.internal;

import dev.cairn.domain.aging.internal.Aging;
import dev.cairn.domain.handoff.Boot;
import dev.cairn.domain.handoff.LogLine;
import dev.cairn.domain.handoff.Note;
import dev.cairn.domain.handoff.Wrap;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryType;
import dev.cairn.domain.memory.Option;
import dev.cairn.domain.project.Registration;
import dev.cairn.domain.project.StoreKind;
import dev.cairn.domain.recall.internal.Knowledge;
import dev.cairn.domain.repository.WorkSince;
import dev.cairn.domain.repository.internal.Head;
import dev.cairn.domain.stage.Stage;
import dev.cairn.domain.store.Damage;
import dev.cairn.domain.text.Language;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A project as somebody left it. A test changes what it is about. */
final class Desk {
  static final Instant WRITTEN = Instant.parse("2026-03-14T09:30:00Z");

  final List<Entry> entries = new ArrayList<>();
  final List<LogLine> log = new ArrayList<>();
  final List<String> unresolved = new ArrayList<>();
  final List<Damage> damage = new ArrayList<>();
  final Set<String> files = new HashSet<>();
  String name = "Payments";
  String now = "";
  String state = "";
  String branch = "main";
  WorkSince work = WorkSince.NOTHING;

  void add(EntryType type, String subject, String reason) {
    int number = entries.size();
    entries.add(
        Entry.builder("mem_" + number, type, subject, WRITTEN.plusSeconds(number))
            .chosen(new Option(subject, reason))
            .build());
  }

  void log(String text) {
    log.add(0, LogLine.at(LocalDateTime.of(2026, 3, 14, 16, 20), text));
  }

  HandoffSnapshot handoff() {
    return new HandoffSnapshot(note(now), note(state), log, "/home/LOG.md", damage);
  }

  Boot boot(int maxBytes) {
    CheckoutFacts today =
        new CheckoutFacts(Optional.of(new Head("f00d", branch)), work, files::contains);
    BootWriter.Style style =
        new BootWriter.Style(maxBytes, BootWriter.Recap.FIRST, Language.ENGLISH, ZoneOffset.UTC);
    LooseEnds ends = new LooseEnds(unresolved, List.of(), Optional.empty(), "", "", WRITTEN);
    return BootWriter.write(project(), handoff(), knowledge(), ends, today, style);
  }

  Wrap wrap() {
    return new WrapWriter(project(), handoff(), knowledge(), work, branch, Language.ENGLISH)
        .write();
  }

  static String numbered(String word, int lines) {
    return IntStream.rangeClosed(1, lines)
        .mapToObj(i -> word + " " + i)
        .collect(Collectors.joining("\n"));
  }

  private Registration project() {
    return new Registration("pay-gw", name, "/code/" + name, StoreKind.HOME);
  }

  private Knowledge knowledge() {
    return new Knowledge(
        "1",
        name,
        List.of(),
        Stage.INITIAL,
        entries,
        List.of(),
        List.of(),
        Aging.NONE,
        Set.of(),
        List.of());
  }

  private static Optional<Note> note(String text) {
    return text.isEmpty() ? Optional.empty() : Optional.of(new Note(text, WRITTEN, "cafe", "main"));
  }
}
