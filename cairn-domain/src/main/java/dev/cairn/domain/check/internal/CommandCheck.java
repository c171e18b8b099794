package dev.cairn.domain.check.internal;

import dev.cairn.domain.check.Finding;
import dev.cairn.domain.check.Location;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.repository.Dependency;
import dev.cairn.domain.shell.internal.CommandPattern;
import dev.cairn.domain.shell.internal.Installer;
import dev.cairn.domain.shell.internal.ShellCommand;
import dev.cairn.domain.text.internal.Lists;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** Holds the commands of a shell line against what the project knows, before they run. */
public final class CommandCheck {
  private static final Location NOWHERE = new Location("", 1);

  private CommandCheck() {}

  /**
   * Finds the installs that an edit of the manifest would be stopped for, and the broken {@code
   * command:} rules.
   *
   * @param declared the project's packages, which may be installed again in any version
   */
  public static List<Finding> findings(
      List<ShellCommand> commands, List<Entry> entries, Supplier<List<Dependency>> declared) {
    Set<Dependency> installed = new LinkedHashSet<>();
    for (ShellCommand command : commands) {
      installed.addAll(Installer.packagesOf(command));
    }
    List<PackageUse> uses = new ArrayList<>();
    for (Dependency dependency : installed) {
      uses.add(new PackageUse(PackageUse.Way.INSTALLS, new DeclaredPackage(dependency), NOWHERE));
    }
    Findings findings = new Findings();
    DependencyCheck dependencies = new DependencyCheck(uses, declared);
    for (Entry entry : entries) {
      if (!uses.isEmpty() || Rule.hasCommandRule(entry)) {
        List<Rule> rules = Rule.storedIn(entry).rules();
        dependencies.run(entry, rules, findings);
        checkRules(entry, rules, commands, findings);
      }
    }
    return findings.all();
  }

  private static void checkRules(
      Entry entry, List<Rule> rules, List<ShellCommand> commands, Findings findings) {
    for (Rule rule : rules) {
      if (rule.kind() == Rule.Kind.COMMAND
          && Lists.any(commands, CommandPattern.of(rule.value()).orElseThrow()::matches)) {
        findings.add(Breaches.ofRule(entry, rule, NOWHERE));
      }
    }
  }
}
