package dev.cairn.application;

import dev.cairn.domain.aging.StaleDomain;
import dev.cairn.domain.aging.internal.Aging;
import dev.cairn.domain.aging.internal.AgingRules;
import dev.cairn.domain.history.internal.MinedLessons;
import dev.cairn.domain.knowledge.internal.Inventory;
import dev.cairn.domain.knowledge.internal.Retirement;
import dev.cairn.domain.recall.internal.Knowledge;
import dev.cairn.domain.repository.Dependency;
import dev.cairn.domain.repository.internal.Checkout;
import dev.cairn.domain.store.Config;
import dev.cairn.domain.store.Damage;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.trust.Conflict;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Holds an inventory against the project as it is today, giving what can be served. */
final class Briefing {

  private static final int FILES_NAMED = 5;

  private final ProjectLocation site;
  private final Checkout checkout;
  private final AgingRules aging;

  Briefing(ProjectPorts project, Toolkit toolkit) {
    site = project.site();
    checkout = project.checkout();
    aging = new AgingRules(checkout, toolkit.clock());
  }

  Knowledge knowledge(Inventory inventory) {
    Optional<Config> config = inventory.memory().config();
    return new Knowledge(
        inventory.revision(),
        name(inventory),
        config.isPresent() ? config.get().domains() : List.of(),
        inventory.stage(),
        inventory.active(),
        inventory.candidates(),
        inventory.harvest().background(),
        aging(inventory),
        warnings(inventory));
  }

  String name(Inventory inventory) {
    Optional<Config> config = inventory.memory().config();
    return config.isEmpty() || config.get().name().isEmpty()
        ? site.registration().name()
        : config.get().name();
  }

  Aging aging(Inventory inventory) {
    Map<Dependency, String> dropped = inventory.learned().orElse(MinedLessons.NOTHING).dropped();
    return Retirement.flag(
        aging.assess(inventory.active(), inventory.stage().phase(), dropped), inventory);
  }

  List<StaleDomain> staleDomains(Inventory inventory) {
    return aging.staleDomains(inventory.active());
  }

  /** What every reply says: the files that were skipped. */
  static List<Message> damage(Inventory inventory) {
    List<Damage> damage = inventory.memory().damage();
    List<Message> named = new ArrayList<>();
    for (Damage skipped : damage.subList(0, Math.min(FILES_NAMED, damage.size()))) {
      named.add(skipped.describe());
    }
    if (damage.size() > FILES_NAMED) {
      named.add(
          Message.of(
              "{0} more files were skipped; `cairn doctor` lists them.",
              damage.size() - FILES_NAMED));
    }
    return named;
  }

  /** Why lessons from Git may be missing. */
  List<Message> gapsInHistory(Inventory inventory) {
    if (inventory.learned().isEmpty() && checkout.head().isPresent()) {
      return List.of(Message.of("Git history has not been mined here yet. Run `cairn scan`."));
    }
    return inventory.learned().orElse(MinedLessons.NOTHING).warnings();
  }

  private List<Message> warnings(Inventory inventory) {
    List<Message> warnings = damage(inventory);
    warnings.addAll(site.warnings());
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
