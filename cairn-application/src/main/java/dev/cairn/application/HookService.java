package dev.cairn.application;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.check.ChangeScope;
import dev.cairn.domain.check.Finding;
import dev.cairn.domain.check.internal.ChangeCheck;
import dev.cairn.domain.handoff.Boot;
import dev.cairn.domain.hook.AgentSession;
import dev.cairn.domain.hook.FileEdit;
import dev.cairn.domain.hook.HookEvent;
import dev.cairn.domain.hook.HookReply;
import dev.cairn.domain.hook.internal.Asides;
import dev.cairn.domain.hook.internal.HookFacts;
import dev.cairn.domain.hook.internal.HookRules;
import dev.cairn.domain.hook.internal.SessionSlot;
import dev.cairn.domain.knowledge.internal.Inventory;
import dev.cairn.domain.recall.ContextReply;
import dev.cairn.domain.recall.ContextRequest;
import dev.cairn.domain.recall.ServedPassage;
import dev.cairn.domain.recall.internal.Knowledge;
import dev.cairn.domain.store.Cache;
import dev.cairn.domain.store.Config;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.TokenCounter;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.ports.BootRequest;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** Answers the events of agents' sessions. */
record HookService(
    MemoryTransactions memory,
    KnowledgeBase knowledgeBase,
    RecallService recall,
    HandoffService handoff,
    TrailService trails,
    Supplier<ChangeCheck> changeCheck,
    Cache cache,
    TokenCounter tokens,
    Language language,
    Clock clock) {

  HookReply answer(AgentSession agent, HookEvent event) {
    try (SessionSlot slot = new SessionSlot(cache, agent.contextId())) {
      Inventory inventory = memory.read();
      HookFacts facts = new Facts(this, agent, inventory);
      HookReply reply =
          new HookRules(facts, slot.session(), tokens, language, clock.instant()).answer(event);
      trails.follow(agent, event, reply, inventory);
      slot.save();
      return reply;
    }
  }

  /** The project at one event. */
  private record Facts(HookService service, AgentSession agent, Inventory inventory)
      implements HookFacts {
    @Override
    public Set<String> switchedOff() {
      return inventory.memory().config().map(Config::hooksOff).orElse(Set.of());
    }

    @Override
    public Boot boot(boolean recap) {
      BootRequest request = new BootRequest(BootRequest.COMPACT.maxBytes(), recap, false);
      return service.handoff.boot(request, inventory, knowledge());
    }

    @Override
    public Asides asides() {
      return service.trails.lessons().asides(inventory);
    }

    @Override
    public ContextReply strongMatches(ContextRequest request, Set<String> excludedIds) {
      Knowledge known =
          request.task().isEmpty()
              ? knowledge()
              : service.recall.withEvidence(knowledge(), inventory);
      return service.recall.strongMatches(known, request, excludedIds);
    }

    @Override
    public List<ServedPassage> touchedBy(FileEdit edit) {
      return service.recall.touchedBy(edit, inventory);
    }

    @Override
    public List<Finding> findings(FileEdit edit) {
      ChangeScope scope =
          edit.before()
              .<ChangeScope>map(before -> new ChangeScope.Edit(edit.path(), before, edit.after()))
              .orElseGet(ChangeScope.WorkingTree::new);
      try {
        return Lists.filter(
            service.changeCheck.get().check(scope, inventory.withAllLessons()).findings(),
            finding -> finding.location().file().equals(edit.path()));
      } catch (CairnException e) {
        if (e.code() != CairnException.Code.GIT) {
          throw e;
        }
        return List.of(); // without Git, the file's entries are still worth giving
      }
    }

    @Override
    public String relative(String path) {
      return service.knowledgeBase.location().relative(path);
    }

    @Override
    public Instant lastRecorded() {
      return service.handoff.lastRecorded(inventory.memory());
    }

    /** The views are left to other commands: rendering them could use up a hook's time. */
    private Knowledge knowledge() {
      return service.knowledgeBase.knowledge(inventory);
    }
  }
}
