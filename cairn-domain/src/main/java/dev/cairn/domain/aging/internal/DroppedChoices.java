package dev.cairn.domain.aging.internal;

import dev.cairn.domain.memory.Effect;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Option;
import dev.cairn.domain.memory.internal.OptionNames;
import dev.cairn.domain.repository.Dependency;
import dev.cairn.domain.repository.internal.Checkout;
import dev.cairn.domain.repository.internal.PackageNames;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.CommitIds;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the entries that chose a dependency which the project dropped afterwards. */
final class DroppedChoices {

  private record Drop(Dependency dependency, String commit) {}

  private record Suspect(Entry entry, Drop drop) {}

  private final Checkout checkout;
  private final Map<String, Drop> dropsByName = new HashMap<>();
  private final List<Suspect> suspects = new ArrayList<>();

  DroppedChoices(Checkout checkout, Map<Dependency, String> droppedToCommit) {
    this.checkout = checkout;
    for (Map.Entry<Dependency, String> dropped : droppedToCommit.entrySet()) {
      for (String name : PackageNames.of(dropped.getKey())) {
        dropsByName.put(name, new Drop(dropped.getKey(), dropped.getValue()));
      }
    }
  }

  void consider(Entry entry) {
    if (dropsByName.isEmpty() || entry.effect() != Effect.PREFER_APPROACH) {
      return;
    }
    String chosen = entry.chosen().map(Option::what).orElse("");
    Drop drop =
        dropsByName.get(
            PackageNames.fold(
                OptionNames.chosenThing(chosen.isEmpty() ? entry.subject() : chosen)));
    if (drop != null) {
      suspects.add(new Suspect(entry, drop));
    }
  }

  /** Why each of the entries considered is stale, by id. */
  Map<String, Message> stale() {
    Map<String, Message> stale = new HashMap<>();
    if (suspects.isEmpty()) {
      return stale;
    }
    Set<String> commits = new HashSet<>();
    suspects.forEach(suspect -> commits.add(suspect.drop().commit()));
    Map<String, Instant> times = checkout.commitTimes(commits);
    for (Suspect suspect : suspects) {
      Drop drop = suspect.drop();
      Instant droppedAt = times.get(drop.commit());
      if (droppedAt != null && predates(suspect.entry(), drop, droppedAt)) {
        stale.put(
            suspect.entry().id(),
            Message.of(
                "{0} was dropped in {1}",
                drop.dependency().name(), CommitIds.abbreviate(drop.commit())));
      }
    }
    return stale;
  }

  /** Git keeps whole seconds. An entry that cites the drop already knows of it. */
  private static boolean predates(Entry entry, Drop drop, Instant droppedAt) {
    return entry.createdAt().getEpochSecond() <= droppedAt.getEpochSecond()
        && entry.confirmedAt().orElse(Instant.MIN).isBefore(droppedAt)
        && !entry.commits().contains(drop.commit());
  }
}
