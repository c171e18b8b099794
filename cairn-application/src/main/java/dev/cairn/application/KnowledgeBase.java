package dev.cairn.application;

import dev.cairn.domain.aging.internal.Aging;
import dev.cairn.domain.aging.internal.AgingRules;
import dev.cairn.domain.history.internal.MinedLessons;
import dev.cairn.domain.knowledge.internal.Inventory;
import dev.cairn.domain.knowledge.internal.Retirement;
import dev.cairn.domain.knowledge.internal.lesson.GitFeed;
import dev.cairn.domain.learning.internal.Retellings;
import dev.cairn.domain.recall.internal.Knowledge;
import dev.cairn.domain.recall.internal.words.EverydayWords;
import dev.cairn.domain.repository.Dependency;
import dev.cairn.domain.repository.internal.Checkout;
import dev.cairn.domain.store.Config;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.trust.Conflict;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Holds an inventory against the project as it is checked out, giving what can be served. */
record KnowledgeBase(
    ProjectLocation location,
    Checkout checkout,
    GitFeed history,
    AgingRules agingRules,
    ViewKeeper views) {

  /** What can be served, with the views brought up to date on the way. */
  Knowledge serve(Inventory inventory) {
    Knowledge knowledge = knowledge(inventory);
    views.refreshIfIgnoredAndStale(inventory, knowledge);
    return knowledge;
  }

  Knowledge knowledge(Inventory inventory) {
    Aging aging = aging(inventory);
    Retellings retold = new Retellings(inventory.active());
    return new Knowledge(
        inventory.revision() + aging.moved().hashCode(),
        name(inventory),
        inventory.memory().config().map(Config::domains).orElse(List.of()),
        inventory.stage(),
        aging.followed(retold.without(inventory.binding())),
        inventory.candidates(),
        retold.without(inventory.unsaved().background()),
        aging,
        everydayWords(inventory),
        warnings(inventory));
  }

  String name(Inventory inventory) {
    return inventory
        .memory()
        .config()
        .map(Config::name)
        .filter(name -> !name.isEmpty())
        .orElseGet(() -> location.registration().name());
  }

  Aging aging(Inventory inventory) {
    Map<Dependency, String> dropped =
        inventory.history().map(MinedLessons::dropped).orElse(Map.of());
    Aging own =
        agingRules.assess(
            inventory.active(), inventory.stage().phase(), dropped, inventory.revision());
    return Retirement.flag(agingRules.withInherited(own, inventory.inherited()), inventory);
  }

  Set<String> everydayWords(Inventory inventory) {
    Set<String> words = new HashSet<>(history.everydayWords());
    words.add(EverydayWords.key(name(inventory)));
    return words;
  }

  /** Why lessons from Git may be missing. */
  List<Message> gapsInHistory(Inventory inventory) {
    if (inventory.history().isEmpty() && checkout.hasReadableHistory()) {
      return List.of(Message.of("Git history has not been mined here yet. Run `cairn scan`."));
    }
    return inventory.history().map(MinedLessons::warnings).orElse(List.of());
  }

  private List<Message> warnings(Inventory inventory) {
    List<Message> warnings = new ArrayList<>(inventory.skippedFiles());
    warnings.addAll(location.warnings());
    int conflicts = Conflict.markedAmong(inventory.active()).size();
    if (conflicts > 0) {
      warnings.add(
          Message.counted(conflicts, "{0} entry is in conflict.", "{0} entries are in conflict."));
    }
    int pending = inventory.pending().size();
    if (pending > 0) {
      warnings.add(
          Message.counted(
              pending, "{0} item waits for `cairn review`.", "{0} items wait for `cairn review`."));
    }
    warnings.addAll(gapsInHistory(inventory));
    return warnings;
  }
}
