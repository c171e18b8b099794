package dev.cairn.application;

import dev.cairn.domain.handoff.Boot;
import dev.cairn.domain.handoff.HandoffStore;
import dev.cairn.domain.handoff.LogLine;
import dev.cairn.domain.handoff.Note;
import dev.cairn.domain.handoff.Wrap;
import dev.cairn.domain.handoff.internal.BootWriter;
import dev.cairn.domain.handoff.internal.BootWriter.Recap;
import dev.cairn.domain.handoff.internal.CheckoutFacts;
import dev.cairn.domain.handoff.internal.HandoffSnapshot;
import dev.cairn.domain.handoff.internal.LogLineQuality;
import dev.cairn.domain.handoff.internal.LooseEnds;
import dev.cairn.domain.handoff.internal.UnreadNow;
import dev.cairn.domain.handoff.internal.WrapWriter;
import dev.cairn.domain.hook.AgentSession;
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
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.trust.StagedEntry;
import dev.cairn.ports.BootRequest;
import dev.cairn.ports.result.NoteResult;
import dev.cairn.ports.result.Receipt;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The handoff: restoring where work stopped, and leaving the marker for the next agent. */
record HandoffService(
    HandoffStore store,
    MemoryTransactions memory,
    LessonFeeds feeds,
    KnowledgeBase knowledgeBase,
    ProjectLocation location,
    Checkout checkout,
    RecentSessions sessions,
    LastReading reading,
    Language language,
    Clock clock) {
  private static final Duration GIT_PATIENCE = Duration.ofSeconds(10);

  /** A start hook has little more than a second for everything. */
  private static final Duration GIT_PATIENCE_IN_A_HOOK = Duration.ofMillis(600);

  Boot boot(BootRequest request) {
    Supplier<Optional<Set<String>>> uncommitted = checkout.askUncommitted(GIT_PATIENCE);
    if (request.catchUp()) {
      feeds.catchUpIfReadable();
    }
    Inventory inventory = memory.read();
    Knowledge knowledge = knowledgeBase.serve(inventory);
    return boot(
        style(request, Recap.FIRST),
        AgentSession.withId(""),
        inventory,
        knowledge,
        uncommitted,
        GIT_PATIENCE);
  }

  /** For a session that starts, and may have its task already. */
  Boot boot(BootRequest request, AgentSession reader, Inventory inventory, Knowledge knowledge) {
    return boot(
        style(request, Recap.IF_IDLE),
        reader,
        inventory,
        knowledge,
        checkout.askUncommitted(GIT_PATIENCE_IN_A_HOOK),
        GIT_PATIENCE_IN_A_HOOK);
  }

  private Boot boot(
      BootWriter.Style style,
      AgentSession reader,
      Inventory inventory,
      Knowledge knowledge,
      Supplier<Optional<Set<String>>> uncommitted,
      Duration patience) {
    HandoffSnapshot handoff = HandoffSnapshot.latest(store).withoutSecrets();
    reading.booted(clock.instant());
    reading.readNow(UnreadNow.version(handoff.now()));
    CheckoutFacts facts =
        new CheckoutFacts(checkout.head(), workSince(handoff, false), checkout::exists);
    LooseEnds ends = sessions.looseEnds(reader, inventory, handoff.now(), uncommitted, patience);
    return BootWriter.write(location.registration(), handoff, knowledge, ends, facts, style);
  }

  private BootWriter.Style style(BootRequest request, Recap recap) {
    return new BootWriter.Style(
        request.maxBytes(), request.recap() ? recap : Recap.NO, language, clock.getZone());
  }

  Wrap wrap() {
    feeds.catchUpIfReadable();
    HandoffSnapshot handoff = HandoffSnapshot.whole(store);
    Knowledge knowledge = knowledgeBase.serve(memory.read());
    Head head = checkout.head().orElse(new Head("", ""));
    WorkSince work =
        handoff.now().isPresent()
            ? workSince(handoff, true)
            : checkout.workSince(head.commit(), clock.instant(), true);
    String branch = Secrets.without(head.branch());
    return new WrapWriter(location.registration(), handoff, knowledge, work, branch, language)
        .write();
  }

  NoteResult note(Note.Kind kind) {
    Optional<Note> note = store.note(kind).map(HandoffSnapshot::withoutSecrets);
    if (kind == Note.Kind.NOW) {
      reading.readNow(UnreadNow.version(note));
    }
    return new NoteResult(note, store.versionsLocation(kind), damage());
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
    Optional<Note> replaced = store.note(kind);
    store.write(
        kind, new Note(text, clock.instant(), head.commit(), Secrets.without(head.branch())));
    if (kind == Note.Kind.NOW) {
      HandoffSnapshot written = HandoffSnapshot.latest(store);
      UnreadNow.warning(replaced, reading.versionOfNow(), text).ifPresent(warnings::add);
      reading.wroteNow(UnreadNow.version(written.now()));
      written.lengthWarning().ifPresent(warnings::add);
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
