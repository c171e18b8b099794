package dev.cairn.application;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.aging.internal.Aging;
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
import dev.cairn.domain.hook.internal.Session;
import dev.cairn.domain.hook.internal.SessionSlot;
import dev.cairn.domain.hook.internal.WatchedPrograms;
import dev.cairn.domain.knowledge.internal.Inventory;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.recall.ContextReply;
import dev.cairn.domain.recall.ContextRequest;
import dev.cairn.domain.recall.ServedPassage;
import dev.cairn.domain.recall.internal.Knowledge;
import dev.cairn.domain.repository.Dependency;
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
import org.jspecify.annotations.Nullable;

/** Answers the events of agents' sessions. */
record HookService(
    MemoryTransactions memory,
    KnowledgeBase knowledgeBase,
    RecallService recall,
    HandoffService handoff,
    TrailService trails,
    UsageService usage,
    Supplier<ChangeCheck> changeCheck,
    Cache cache,
    TokenCounter tokens,
    Language language,
    Clock clock) {

  boolean isCold() {
    return memory.read().history().isEmpty() && knowledgeBase.checkout().hasReadableHistory();
  }

  void warmUp() {
    handoff.feeds().catchUpIfReadable();
    answer(AgentSession.withId(""), new HookEvent.Task("warm"), /* heard= */ false);
  }

  HookReply answer(AgentSession agent, HookEvent event, boolean heard) {
    Session parent = new Session();
    if (agent.isSubagent()) {
      try (SessionSlot slot = new SessionSlot(cache, agent.id())) {
        parent = slot.session();
      }
    }
    try (SessionSlot slot = new SessionSlot(cache, agent.contextId())) {
      WatchedPrograms watched = new WatchedPrograms(cache, clock.instant());
      if (watched.letPass(event, slot.session())) {
        return HookReply.SILENCE;
      }
      slot.session().inherit(parent);
      Inventory inventory = memory.read();
      watched.update(event, inventory.binding());
      HookFacts facts = new Facts(this, agent, inventory);
      // The answer to a stop draws on the turn. An edit counts only if it is not denied.
      boolean early = event instanceof HookEvent.Stop;
      if (early) {
        trails.follow(agent, event, inventory);
      }
      HookRules rules = new HookRules(facts, slot.session(), tokens, language, clock.instant());
      HookReply reply = rules.answer(event);
      if (!early && reply.verdict() != HookReply.Verdict.DENY) {
        trails.follow(agent, event, inventory);
      }
      slot.save();
      if (heard) {
        usage.answered(agent, rules.said(), reply);
      }
      return reply;
    }
  }

  /** The project at one event. */
  private static final class Facts implements HookFacts {
    private final HookService service;
    private final AgentSession agent;
    private final Inventory inventory;
    private @Nullable Knowledge knowledge;

    Facts(HookService service, AgentSession agent, Inventory inventory) {
      this.service = service;
      this.agent = agent;
      this.inventory = inventory;
    }

    @Override
    public Set<String> switchedOff() {
      return inventory.memory().config().map(Config::hooksOff).orElse(Set.of());
    }

    @Override
    public Boot boot(boolean recap, int maxBytes, Set<String> givenIds) {
      BootRequest request = new BootRequest(maxBytes, recap, false);
      return service.handoff.boot(request, agent, inventory, knowledge().without(givenIds));
    }

    @Override
    public List<Entry> binding() {
      return inventory.binding();
    }

    @Override
    public List<Entry> entries() {
      return inventory.withAllLessons();
    }

    @Override
    public Aging aging() {
      return knowledge().aging();
    }

    @Override
    public List<Dependency> declared() {
      return service.knowledgeBase.checkout().dependencies();
    }

    @Override
    public boolean isManifest(String path) {
      return service.changeCheck.get().isManifest(path);
    }

    @Override
    public String lastAnswer() {
      return agent.lastAnswer();
    }

    @Override
    public Asides asides() {
      return service.trails.lessons().asides(agent, inventory);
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
      knowledge = knowledge == null ? service.knowledgeBase.knowledge(inventory) : knowledge;
      return knowledge;
    }
  }
}
