package dev.cairn.application;

import dev.cairn.domain.handoff.Boot;
import dev.cairn.domain.handoff.HandoffStore;
import dev.cairn.domain.handoff.LogLine;
import dev.cairn.domain.handoff.Note;
import dev.cairn.domain.handoff.Wrap;
import dev.cairn.domain.handoff.internal.BootWriter;
import dev.cairn.domain.handoff.internal.CheckoutFacts;
import dev.cairn.domain.handoff.internal.HandoffSnapshot;
import dev.cairn.domain.handoff.internal.LogLineQuality;
import dev.cairn.domain.handoff.internal.WrapWriter;
import dev.cairn.domain.intake.internal.Intake;
import dev.cairn.domain.knowledge.internal.Inventory;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.recall.internal.Knowledge;
import dev.cairn.domain.repository.WorkSince;
import dev.cairn.domain.repository.internal.Checkout;
import dev.cairn.domain.repository.internal.Head;
import dev.cairn.domain.secret.internal.Secrets;
import dev.cairn.domain.signal.Signal;
import dev.cairn.domain.store.Damage;
import dev.cairn.domain.store.Memory;
import dev.cairn.domain.store.SessionRecord;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.trust.StagedEntry;
import dev.cairn.ports.BootRequest;
import dev.cairn.ports.result.NoteResult;
import dev.cairn.ports.result.Receipt;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The handoff: restoring where work stopped, and leaving the marker for the next agent. */
record HandoffService(
    HandoffStore store,
    MemoryTransactions memory,
    LessonFeeds feeds,
    KnowledgeBase knowledgeBase,
    ProjectLocation location,
    Checkout checkout,
    Language language,
    Clock clock) {
  Boot boot(BootRequest request) {
    if (request.catchUp()) {
      feeds.catchUpIfReadable();
    }
    Inventory inventory = memory.read();
    return boot(request, inventory, knowledgeBase.serve(inventory));
  }

  Boot boot(BootRequest request, Inventory inventory, Knowledge knowledge) {
    HandoffSnapshot handoff = HandoffSnapshot.latest(store).withoutSecrets();
    return BootWriter.write(
        location.registration(),
        handoff,
        knowledge,
        inventory.memory().lastSession().map(SessionRecord::unresolved).orElse(List.of()),
        new CheckoutFacts(checkout.head(), workSince(handoff, false), checkout::exists),
        new BootWriter.Style(request.maxBytes(), request.recap(), language, clock.getZone()));
  }

  Wrap wrap() {
    feeds.catchUpIfReadable();
    HandoffSnapshot handoff = HandoffSnapshot.whole(store);
    Knowledge knowledge = knowledgeBase.serve(memory.read());
    return new WrapWriter(
            location.registration(), handoff, knowledge, workSince(handoff, true), language)
        .write();
  }

  NoteResult note(Note.Kind kind) {
    return new NoteResult(
        store.note(kind).map(HandoffSnapshot::withoutSecrets),
        store.versionsLocation(kind),
        damage());
  }

  NoteResult previousNote(Note.Kind kind) {
    return new NoteResult(
        store.previous(kind).map(HandoffSnapshot::withoutSecrets),
        store.versionsLocation(kind),
        damage());
  }

  Receipt write(Note.Kind kind, String given) {
    Intake intake = location.intake();
    String text = intake.required(kind.spelling(), given);
    Head head = checkout.head().orElse(new Head("", ""));
    List<Message> warnings = intake.warnings(List.of());
    warnings.addAll(location.reclaimHandoff());
    store.write(
        kind, new Note(text, clock.instant(), head.commit(), Secrets.without(head.branch())));
    if (kind == Note.Kind.NOW) {
      HandoffSnapshot.latest(store).lengthWarning().ifPresent(warnings::add);
    }
    return new Receipt(Message.of("{0} is rewritten.", kind.name()), warnings);
  }

  Receipt log(String given, boolean force) {
    Intake intake = location.intake();
    String text = intake.required("text", given);
    List<Message> warnings = intake.warnings(List.of());
    LogLineQuality.admit(text, force).ifPresent(warnings::add);
    warnings.addAll(location.reclaimHandoff());
    store.append(LogLine.at(LocalDateTime.now(clock), text));
    return new Receipt(Message.of("Logged."), warnings);
  }

  private WorkSince workSince(HandoffSnapshot handoff, boolean withUncommitted) {
    return handoff
        .now()
        .map(note -> checkout.workSince(note.commit(), note.writtenAt(), withUncommitted))
        .orElse(WorkSince.NOTHING);
  }

  private List<Message> damage() {
    return Lists.map(store.damage(), Damage::describe);
  }

  /** When the handoff or the memory was last written. */
  Instant lastRecorded(Memory stored) {
    HandoffSnapshot handoff = HandoffSnapshot.latest(store);
    return Stream.of(
            handoff.now().stream().map(Note::writtenAt),
            handoff.state().stream().map(Note::writtenAt),
            handoff.log().stream().flatMap(line -> line.instant(clock.getZone()).stream()),
            stored.entries().stream().map(Entry::updatedAt),
            stored.staged().stream().map(StagedEntry::createdAt),
            stored.signals().stream().map(Signal::capturedAt))
        .flatMap(times -> times)
        .filter(time -> !time.isAfter(clock.instant()))
        .max(Comparator.naturalOrder())
        .orElse(Instant.EPOCH);
  }
}
