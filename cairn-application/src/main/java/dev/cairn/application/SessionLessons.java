package dev.cairn.application;

import dev.cairn.domain.hook.HookEvent;
import dev.cairn.domain.hook.internal.Asides;
import dev.cairn.domain.knowledge.internal.Inventory;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.recall.internal.words.Analyzer;
import dev.cairn.domain.recall.internal.words.Stemmer;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.trail.internal.Observation;
import dev.cairn.domain.trail.internal.PrivateFiles;
import dev.cairn.domain.trail.internal.Trail;
import dev.cairn.domain.trail.internal.TypedText;
import dev.cairn.domain.trail.internal.rule.RuleCues;
import dev.cairn.domain.trail.internal.rule.RuleRemarks;
import dev.cairn.domain.trail.internal.rule.StatedRule;
import dev.cairn.domain.trail.internal.rule.StatedRules;
import dev.cairn.domain.trust.StagedEntry;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Keeps what was said in sessions and may hold beyond them, and brings it up again. */
record SessionLessons(
    PrivateFiles files,
    KnowledgeBase knowledgeBase,
    Stemmer stemmer,
    Language language,
    Clock clock) {
  /** The caller has taken its turn. */
  void keep(Trail trail, List<Observation> observations) {
    List<StatedRule> stated = StatedRule.among(observations, clock.instant());
    if (!stated.isEmpty() && !trail.isHeadless()) {
      new StatedRules(files, clock.instant()).add(stated);
    }
  }

  Asides asides(Inventory inventory) {
    return new Asides() {
      @Override
      public String onPrompt(String text, Predicate<String> tell) {
        String typed = TypedText.in(text);
        return RuleRemarks.onPrompt(
            RuleCues.ruleIn(typed), rulesAbout(typed, inventory), tell, language);
      }
    };
  }

  /** The rules that nobody recorded, and that name something which the task names. */
  List<StatedRule> rulesAbout(String task, Inventory inventory) {
    StatedRules rules = new StatedRules(files, clock.instant());
    if (rules.isEmpty() || !TrailService.isOn(HookEvent.Switch.TRAIL, inventory)) {
      return List.of();
    }
    List<Entry> recorded = new ArrayList<>(inventory.stored());
    recorded.addAll(Lists.map(inventory.staged(), StagedEntry::draft));
    recorded.addAll(inventory.candidates());
    return rules.about(
        task, recorded, knowledgeBase.everydayWords(inventory), new Analyzer(stemmer));
  }
}
