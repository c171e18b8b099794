package dev.cairn.application;

import dev.cairn.domain.aging.Flag;
import dev.cairn.domain.check.ChangeScope;
import dev.cairn.domain.check.CheckReport;
import dev.cairn.domain.handoff.Boot;
import dev.cairn.domain.hook.AgentSession;
import dev.cairn.domain.hook.HookReply;
import dev.cairn.domain.knowledge.internal.Inventory;
import dev.cairn.domain.recall.ContextReply;
import dev.cairn.domain.recall.Hit;
import dev.cairn.domain.recall.PlanReply;
import dev.cairn.domain.recall.ServedEntry;
import dev.cairn.domain.text.Json;
import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.TokenCounter;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.usage.Stats;
import dev.cairn.domain.usage.internal.Said;
import dev.cairn.domain.usage.internal.UsageLog;
import dev.cairn.ports.result.EntryResult;
import dev.cairn.ports.result.FindResult;
import java.util.List;

/** Notes what was said, and sums it up. */
record UsageService(
    UsageLog log,
    MemoryTransactions memory,
    KnowledgeBase knowledgeBase,
    TokenCounter tokens,
    Language language) {

  void answered(AgentSession agent, Said said, HookReply reply) {
    note(said.on(agent.id()), reply.text());
  }

  CheckReport checked(ChangeScope scope, CheckReport report) {
    boolean goesAhead = scope instanceof ChangeScope.Index || scope instanceof ChangeScope.Range;
    note(Said.by(report, goesAhead), "");
    return report;
  }

  void served(JsonForm reply) {
    note(new Said().tell(entriesIn(reply)), Json.write(reply.json(), language));
  }

  Stats stats() {
    Inventory inventory = memory.read();
    return log.tally()
        .stats(
            inventory.active(),
            inventory.inherited(),
            Lists.concat(inventory.searchable(), inventory.candidates()),
            Flag.among(inventory.active(), knowledgeBase.aging(inventory).stale()),
            inventory.skippedFiles());
  }

  private void note(Said said, String text) {
    log.note(said, text.isEmpty() ? 0 : tokens.estimate(text));
  }

  private static List<String> entriesIn(JsonForm reply) {
    if (reply instanceof ContextReply context) {
      return Lists.map(context.entries(), ServedEntry::id);
    } else if (reply instanceof PlanReply plan) {
      return Lists.map(plan.constraints(), ServedEntry::id);
    } else if (reply instanceof Boot boot) {
      return boot.entryIds();
    } else if (reply instanceof FindResult found) {
      return Lists.filter(Lists.map(found.hits(), Hit::id), id -> !id.isEmpty());
    }
    return reply instanceof EntryResult shown ? List.of(shown.entry().id()) : List.of();
  }
}
