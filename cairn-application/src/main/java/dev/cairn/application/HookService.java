package dev.cairn.application;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.check.ChangeScope;
import dev.cairn.domain.check.Finding;
import dev.cairn.domain.check.internal.ChangeCheck;
import dev.cairn.domain.handoff.Boot;
import dev.cairn.domain.handoff.Note;
import dev.cairn.domain.handoff.internal.HandoffSnapshot;
import dev.cairn.domain.hook.FileEdit;
import dev.cairn.domain.hook.HookEvent;
import dev.cairn.domain.hook.HookReply;
import dev.cairn.domain.hook.internal.HookFacts;
import dev.cairn.domain.hook.internal.HookRules;
import dev.cairn.domain.hook.internal.SessionSlot;
import dev.cairn.domain.knowledge.internal.Inventory;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.recall.ContextRequest;
import dev.cairn.domain.recall.ServedEntry;
import dev.cairn.domain.recall.internal.Knowledge;
import dev.cairn.domain.signal.Signal;
import dev.cairn.domain.store.Config;
import dev.cairn.domain.store.Memory;
import dev.cairn.domain.trust.StagedEntry;
import dev.cairn.ports.BootRequest;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Answers one event of an agent's session. */
final class HookService implements HookFacts {
  private final Workbench bench;
  private final RecallService recalling;
  private @Nullable Inventory inventory;

  HookService(Workbench bench, RecallService recalling) {
    this.bench = bench;
    this.recalling = recalling;
  }

  HookReply answer(String sessionId, HookEvent event) {
    Toolkit toolkit = bench.toolkit();
    try (SessionSlot shelf = new SessionSlot(bench.project().cache(), sessionId)) {
      HookReply reply =
          new HookRules(this, shelf.session(), toolkit.tokens(), toolkit.language(), toolkit.now())
              .answer(event);
      shelf.save();
      return reply;
    }
  }

  @Override
  public Set<String> switchedOff() {
    Optional<Config> config = inventory().memory().config();
    return config.isPresent() ? config.get().hooksOff() : Set.of();
  }

  @Override
  public Boot boot(boolean recap) {
    return new HandoffService(bench)
        .boot(
            new BootRequest(BootRequest.COMPACT.maxBytes(), recap, false),
            inventory(),
            knowledge());
  }

  @Override
  public List<ServedEntry> strongMatches(ContextRequest request, Set<String> excludedIds) {
    return recalling.strongMatches(knowledge(), request, excludedIds);
  }

  @Override
  public List<Finding> findings(FileEdit edit) {
    ChangeScope scope =
        edit.before().isPresent()
            ? new ChangeScope.Edit(edit.path(), edit.before().get(), edit.after())
            : new ChangeScope.WorkingTree();
    List<Finding> findings = new ArrayList<>();
    try {
      ChangeCheck check = new ChangeCheck(bench.project().changes().get(), bench.project().cache());
      for (Finding finding : check.check(scope, inventory().withAllLessons()).findings()) {
        if (finding.location().file().equals(edit.path())) {
          findings.add(finding);
        }
      }
    } catch (CairnException e) {
      if (e.code()
          != CairnException.Code.GIT) { // without Git, the file's entries are still worth giving
        throw e;
      }
    }
    return findings;
  }

  @Override
  public String relative(String path) {
    return bench.project().site().relative(path);
  }

  @Override
  public Instant lastRecorded() {
    HandoffSnapshot handoff = HandoffSnapshot.latest(bench.project().handoff());
    Memory memory = inventory().memory();
    return Stream.of(
            handoff.now().stream().map(Note::writtenAt),
            handoff.state().stream().map(Note::writtenAt),
            handoff.log().stream()
                .flatMap(line -> line.instant(bench.toolkit().clock().getZone()).stream()),
            memory.entries().stream().map(Entry::updatedAt),
            memory.staged().stream().map(StagedEntry::createdAt),
            memory.signals().stream().map(Signal::capturedAt))
        .flatMap(times -> times)
        .filter(time -> !time.isAfter(bench.toolkit().now()))
        .max(Comparator.naturalOrder())
        .orElse(Instant.EPOCH);
  }

  /** The views are left to other commands: rendering them could use up a hook's time. */
  private Knowledge knowledge() {
    return bench.briefing().knowledge(inventory());
  }

  private Inventory inventory() {
    if (inventory == null) {
      inventory = bench.ledger().read();
    }
    return inventory;
  }
}
