package dev.cairn.domain.history.internal;

import dev.cairn.domain.history.internal.lesson.CommitRef;
import dev.cairn.domain.history.internal.lesson.Verdicts;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryType;
import dev.cairn.domain.memory.Option;
import dev.cairn.domain.memory.Source;
import dev.cairn.domain.repository.Dependency;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The events that can overturn a lesson. Only something that happened counts: a clone that lacks a
 * lesson's commit, because it is shallow or behind, knows nothing against it.
 *
 * @param dropped the dependencies that are gone now
 * @param arrivals when each dependency was last added
 * @param reverts why a revert no longer holds, by its commit
 * @param moves why a restructuring no longer holds, by its commit
 * @param verdicts empty unless the clone has all of its history
 */
record Reversals(
    Map<Dependency, CommitRef> dropped,
    Map<Dependency, CommitRef> arrivals,
    Map<String, Message> reverts,
    Map<String, Message> moves,
    Verdicts verdicts) {

  private static final String RULE = "dependency:";

  Optional<Message> against(Entry entry) {
    List<String> commits = entry.commits();
    if (commits.isEmpty()) {
      return Optional.empty();
    }
    Source.Kind kind = entry.source().kind();
    if (kind == Source.Kind.GIT_DEPENDENCY) {
      return againstPackages(entry);
    }
    if (kind == Source.Kind.GIT_REVERT) {
      return Optional.ofNullable(reverts.get(commits.get(0)))
          .or(() -> verdicts.acquittal(commits.get(0), entry.subject()));
    }
    if (kind == Source.Kind.CONVERSATION) {
      return Optional.ofNullable(reverts.get(commits.get(0))).or(() -> againstRetold(entry));
    }
    boolean restructuring = kind == Source.Kind.MANUAL && entry.type() == EntryType.TRANSITION;
    return Optional.ofNullable(restructuring ? moves.get(commits.get(0)) : null);
  }

  private Optional<Message> againstPackages(Entry entry) {
    for (String name : packagesOf(entry)) {
      Dependency dependency = new Dependency(entry.category(), name);
      CommitRef arrival = arrivals.get(dependency);
      CommitRef drop = dropped.get(dependency);
      boolean stillGone = drop != null && entry.commits().contains(drop.commit());
      if (!stillGone && arrival != null && follows(arrival, entry)) {
        return Optional.of(Message.of("{0} came back in {1}.", name, arrival.shortId()));
      }
      Optional<Message> acquitted = verdicts.acquittal(entry.commits().get(0), name);
      if (acquitted.isPresent() && !entry.forbid().isEmpty()) {
        return acquitted;
      }
    }
    String successor = entry.chosen().map(Option::what).orElse("");
    CommitRef drop = dropped.get(new Dependency(entry.category(), successor));
    return drop != null && follows(drop, entry)
        ? Optional.of(
            Message.of("Its successor {0} was dropped in {1}.", successor, drop.shortId()))
        : Optional.empty();
  }

  /** A lesson that rules nothing out keeps its packages as keywords. */
  private Optional<Message> againstRetold(Entry entry) {
    if (entry.extras().get(MinedLessons.DROPPED) instanceof List<?> names) {
      for (Map.Entry<Dependency, CommitRef> arrival : arrivals.entrySet()) {
        String name = arrival.getKey().name();
        if (names.contains(name)
            && !Lists.any(dropped.keySet(), gone -> gone.name().equals(name))) {
          return Optional.of(
              Message.of("{0} came back in {1}.", name, arrival.getValue().shortId()));
        }
      }
    }
    return Optional.empty();
  }

  private static List<String> packagesOf(Entry entry) {
    List<String> names = new ArrayList<>();
    for (String rule : entry.forbid()) {
      if (rule.startsWith(RULE)) {
        names.add(rule.substring(RULE.length()));
      }
    }
    return names.isEmpty() ? entry.keywords() : names;
  }

  private static boolean follows(CommitRef event, Entry entry) {
    return !event.time().isBefore(entry.source().capturedAt());
  }
}
