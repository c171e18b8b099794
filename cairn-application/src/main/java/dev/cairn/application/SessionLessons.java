package dev.cairn.application;

import dev.cairn.domain.hook.AgentSession;
import dev.cairn.domain.hook.HookEvent;
import dev.cairn.domain.hook.internal.Asides;
import dev.cairn.domain.knowledge.internal.Inventory;
import dev.cairn.domain.learning.internal.ReadingLog;
import dev.cairn.domain.learning.internal.Shelf;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.recall.internal.words.Analyzer;
import dev.cairn.domain.recall.internal.words.Stemmer;
import dev.cairn.domain.store.Cache;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.trail.internal.Observation;
import dev.cairn.domain.trail.internal.Trail;
import dev.cairn.domain.trail.internal.Trails;
import dev.cairn.domain.trail.internal.passage.Gathering;
import dev.cairn.domain.trail.internal.passage.PrivatePassage;
import dev.cairn.domain.trail.internal.passage.PrivatePassages;
import dev.cairn.domain.trail.internal.passage.PrivatePaths;
import dev.cairn.domain.trail.internal.rule.RuleCues;
import dev.cairn.domain.trail.internal.rule.RuleRemarks;
import dev.cairn.domain.trail.internal.rule.StatedRule;
import dev.cairn.domain.trail.internal.rule.StatedRules;
import dev.cairn.domain.trust.StagedEntry;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Keeps what was said in sessions and may hold beyond them, and brings it up again. */
record SessionLessons(
    SessionPorts ports,
    ReadingLog log,
    KnowledgeBase knowledgeBase,
    Stemmer stemmer,
    Language language,
    Clock clock) {
  /** The caller has taken its turn. */
  void keep(Trail trail, List<Observation> observations) {
    int added = observations.isEmpty() ? 0 : store().keep(observations, trail.transcript());
    if (added > 0) {
      new Gathering(ports.files()).add(added);
    }
  }

  /** The caller has taken its turn. */
  void dropWhatIsTooOld() {
    new Trails(ports.files()).prune(clock.instant());
    new Gathering(ports.files()).tidyIfDue(store());
  }

  List<PrivatePassage> passages() {
    return store().all();
  }

  Shelf shelf() {
    List<String> roots = Lists.map(ports.worktrees().all(), Worktrees.Worktree::root);
    return Shelf.ofSessions(passages(), new PrivatePaths(roots, ports.userHome()), log.read());
  }

  Asides asides(AgentSession agent, Inventory inventory) {
    return new Asides() {
      @Override
      public String onPrompt(String typed, Predicate<String> tell) {
        return RuleRemarks.onPrompt(
            RuleCues.ruleIn(typed), rulesAbout(typed, inventory), tell, language);
      }

      @Override
      public String onStop() {
        boolean wanted =
            !agent.isSubagent()
                && TrailService.isOn(HookEvent.Switch.TRAIL, inventory)
                && TrailService.isOn(HookEvent.Switch.LEARN, inventory);
        return wanted ? requestToLearn(agent.id()) : "";
      }
    };
  }

  /**
   * The rules that name something which the task names, and that no agent has recorded or judged.
   */
  List<StatedRule> rulesAbout(String task, Inventory inventory) {
    StatedRules rules = new StatedRules(ports.files(), clock.instant());
    if (rules.isEmpty() || !TrailService.isOn(HookEvent.Switch.TRAIL, inventory)) {
      return List.of();
    }
    List<Entry> recorded = new ArrayList<>(inventory.stored());
    recorded.addAll(Lists.map(inventory.staged(), StagedEntry::draft));
    recorded.addAll(inventory.candidates());
    List<StatedRule> found =
        rules.about(task, recorded, knowledgeBase.everydayWords(inventory), new Analyzer(stemmer));
    Set<String> read = found.isEmpty() ? Set.of() : log.read();
    return Lists.filter(found, rule -> !read.contains(rule.passage()));
  }

  private String requestToLearn(String sessionId) {
    if (!new Gathering(ports.files()).isDue(sessionId)
        || new Trails(ports.files()).of(sessionId).map(Trail::isHeadless).orElse(true)) {
      return "";
    }
    Cache.Turn turn = ports.files().takeTurn();
    try (turn) {
      return new Gathering(ports.files())
          .request(sessionId, this::unread)
          .map(language::say)
          .orElse("");
    }
  }

  private int unread() {
    Set<String> read = log.read();
    return Lists.filter(passages(), passage -> !read.contains(passage.id())).size();
  }

  private PrivatePassages store() {
    return new PrivatePassages(ports.files(), clock.instant());
  }
}
