package dev.cairn.domain.check.internal;

import dev.cairn.domain.check.internal.Change.Declaration;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Option;
import dev.cairn.domain.repository.Dependency;
import dev.cairn.domain.text.internal.Lists;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds newly declared packages that an entry forbids, or rejects by name. */
final class DependencyCheck {
  private record Candidate(Declaration declaration, DeclaredPackage name) {}

  private final List<Candidate> candidates = new ArrayList<>();

  /** A package that one manifest gains and another loses has only moved. */
  DependencyCheck(Change change) {
    Set<String> moved = new HashSet<>();
    change.undeclared().forEach(dependency -> moved.add(keyOf(dependency)));
    for (Declaration declaration : change.declared()) {
      if (!moved.contains(keyOf(declaration.dependency()))) {
        candidates.add(new Candidate(declaration, new DeclaredPackage(declaration.dependency())));
      }
    }
  }

  void run(Entry entry, List<Rule> rules, Findings findings) {
    if (candidates.isEmpty()) {
      return;
    }
    List<Mention> mentions = Mentions.rejectedBy(entry);
    for (Candidate candidate : candidates) {
      DeclaredPackage name = candidate.name();
      if (!name.concerns(entry)) {
        continue;
      }
      boolean exact =
          Lists.any(
                  rules, rule -> rule.kind() == Rule.Kind.DEPENDENCY && name.isNamed(rule.value()))
              || (isNamed(name, mentions) && !isNamed(name, chosenBy(entry)));
      if (exact || (Lists.any(mentions, it -> it.covers(name)) && !isChosen(name, entry))) {
        findings.add(
            Breaches.ofDependency(entry, candidate.declaration(), exact, why(entry, name)));
      }
    }
  }

  /** "Redux Toolkit" was chosen over "Redux", so the toolkit is no finding. */
  private static boolean isChosen(DeclaredPackage name, Entry entry) {
    return Lists.any(chosenBy(entry), it -> it.covers(name));
  }

  private static List<Mention> chosenBy(Entry entry) {
    String chosen = entry.chosen().map(Option::what).orElse(entry.subject());
    return entry.rejectedNames().contains(chosen) ? List.of() : Mentions.in(chosen);
  }

  private static boolean isNamed(DeclaredPackage name, List<Mention> mentions) {
    return Lists.any(mentions, it -> it.isBareName() && name.isNamed(it.text()));
  }

  /** An alternative may have lost for a reason of its own. */
  private static String why(Entry entry, DeclaredPackage name) {
    for (Option option : entry.rejected()) {
      if (!option.reason().isEmpty()
          && Lists.any(Mentions.in(option.what()), it -> it.covers(name))) {
        return option.reason();
      }
    }
    return entry.reason();
  }

  private static String keyOf(Dependency dependency) {
    return dependency.ecosystem() + " " + dependency.name();
  }
}
