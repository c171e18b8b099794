package dev.cairn.domain.check.internal;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Option;
import dev.cairn.domain.repository.Dependency;
import dev.cairn.domain.text.internal.Lists;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds the packages that a change takes on, and that an entry forbids or rejects by name. */
final class DependencyCheck {
  private final List<PackageUse> uses;
  private final Supplier<List<Dependency>> source;
  private @Nullable List<Dependency> declared;

  /** {@code declared} is what the project has already; it is asked only if an entry objects. */
  DependencyCheck(List<PackageUse> uses, Supplier<List<Dependency>> declared) {
    this.uses = uses;
    this.source = declared;
  }

  void run(Entry entry, List<Rule> rules, Findings findings) {
    if (uses.isEmpty()) {
      return;
    }
    List<Mention> mentions = Mentions.rejectedBy(entry);
    for (PackageUse use : uses) {
      DeclaredPackage name = use.name();
      if (!name.concerns(entry)) {
        continue;
      }
      boolean forbidden =
          Lists.any(
              rules, rule -> rule.kind() == Rule.Kind.DEPENDENCY && name.isNamed(rule.value()));
      boolean exact = forbidden || (isNamed(name, mentions) && !isNamed(name, chosenBy(entry)));
      if (!exact && !(Lists.any(mentions, it -> it.covers(name)) && !isChosen(name, entry))) {
        continue;
      }
      if (use.way() == PackageUse.Way.DECLARES || providersOf(use).isEmpty()) {
        findings.add(Breaches.ofDependency(entry, use, exact, why(entry, name)));
      } else if (use.way() == PackageUse.Way.IMPORTS && objectsToAll(use, rules, mentions)) {
        // A package that the project still has may have lost for one purpose only.
        findings.add(Breaches.ofDependency(entry, use, forbidden, why(entry, name)));
      }
    }
  }

  /** The project's own packages that the use may be of. */
  private List<Dependency> providersOf(PackageUse use) {
    declared = declared == null ? source.get() : declared;
    return Lists.filter(declared, use.name()::isOf);
  }

  /** JUnit 5 is imported from {@code org.junit} too, so a rule against JUnit 4 is not broken. */
  private boolean objectsToAll(PackageUse use, List<Rule> rules, List<Mention> mentions) {
    for (Dependency provider : providersOf(use)) {
      DeclaredPackage name = new DeclaredPackage(provider);
      if (!Lists.any(rules, rule -> name.isNamed(rule.value()))
          && !Lists.any(mentions, it -> it.covers(name))) {
        return false;
      }
    }
    return true;
  }

  /** "Redux Toolkit" was chosen over "Redux", so the toolkit is no finding. */
  private static boolean isChosen(DeclaredPackage name, Entry entry) {
    return Lists.any(chosenBy(entry), it -> it.covers(name));
  }

  static List<Mention> chosenBy(Entry entry) {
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
}
