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
import dev.cairn.domain.recall.internal.Knowledge;
import dev.cairn.domain.repository.WorkSince;
import dev.cairn.domain.repository.internal.Checkout;
import dev.cairn.domain.repository.internal.Head;
import dev.cairn.domain.store.Damage;
import dev.cairn.domain.store.SessionRecord;
import dev.cairn.domain.text.Message;
import dev.cairn.ports.BootRequest;
import dev.cairn.ports.result.NoteResult;
import dev.cairn.ports.result.Receipt;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;

/** The handoff: restoring where work stopped, and leaving the marker for the next agent. */
final class HandoffService {

  private final Workbench bench;
  private final HandoffStore store;
  private final Checkout checkout;
  private final Toolkit toolkit;

  HandoffService(Workbench bench) {
    this.bench = bench;
    store = bench.project().handoff();
    checkout = bench.project().checkout();
    toolkit = bench.toolkit();
  }

  Boot boot(BootRequest request) {
    if (request.catchUp()) {
      bench.lessons().catchUpIfReadable();
    }
    Inventory inventory = bench.ledger().read();
    return boot(request, inventory, bench.serve(inventory));
  }

  Boot boot(BootRequest request, Inventory inventory, Knowledge knowledge) {
    HandoffSnapshot handoff = HandoffSnapshot.latest(store);
    return BootWriter.write(
        bench.project().site().registration(),
        handoff,
        knowledge,
        inventory.memory().lastSession().map(SessionRecord::unresolved).orElse(List.of()),
        new CheckoutFacts(checkout.head(), workSince(handoff, false), checkout::exists),
        new BootWriter.Style(
            request.maxBytes(), request.recap(), toolkit.language(), toolkit.clock().getZone()));
  }

  Wrap wrap() {
    bench.lessons().catchUpIfReadable();
    HandoffSnapshot handoff = HandoffSnapshot.whole(store);
    Knowledge knowledge = bench.serve(bench.ledger().read());
    return new WrapWriter(
            bench.project().site().registration(),
            handoff,
            knowledge,
            workSince(handoff, true),
            toolkit.language())
        .write();
  }

  NoteResult note(Note.Kind kind) {
    return new NoteResult(store.note(kind), store.versionsLocation(kind), damage());
  }

  NoteResult previousNote(Note.Kind kind) {
    return new NoteResult(store.previous(kind), store.versionsLocation(kind), damage());
  }

  Receipt write(Note.Kind kind, String given) {
    Intake intake = bench.intake();
    String text = intake.required(kind.spelling(), given);
    Head head = checkout.head().orElse(new Head("", ""));
    List<Message> warnings = new ArrayList<>(intake.warnings());
    warnings.addAll(bench.project().site().reclaimHandoff());
    store.write(kind, new Note(text, toolkit.now(), head.commit(), head.branch()));
    if (kind == Note.Kind.NOW) {
      HandoffSnapshot.latest(store).lengthWarning().ifPresent(warnings::add);
    }
    return new Receipt(Message.of("{0} is rewritten.", kind.name()), warnings);
  }

  Receipt log(String given, boolean force) {
    Intake intake = bench.intake();
    String text = intake.required("text", given);
    List<Message> warnings = new ArrayList<>(intake.warnings());
    LogLineQuality.admit(text, force).ifPresent(warnings::add);
    warnings.addAll(bench.project().site().reclaimHandoff());
    store.append(LogLine.at(LocalDateTime.now(toolkit.clock()), text));
    return new Receipt(Message.of("Logged."), warnings);
  }

  private WorkSince workSince(HandoffSnapshot handoff, boolean withUncommitted) {
    return handoff
        .now()
        .map(note -> checkout.workSince(note.commit(), note.writtenAt(), withUncommitted))
        .orElse(WorkSince.NOTHING);
  }

  private List<Message> damage() {
    return store.damage().stream().map(Damage::describe).toList();
  }
}
