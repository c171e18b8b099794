package dev.cairn.domain.check.internal;

import dev.cairn.domain.check.Enforcement;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.repository.internal.PackageNames;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import java.util.List;

/** Says what confirming an entry does, so that no rule seems to do more than it does. */
public final class Enforcements {
  private Enforcements() {}

  public static Enforcement of(Entry entry) {
    List<Rule> armed = Rule.armedBy(entry);
    List<String> rules = Lists.map(armed, rule -> PackageNames.fold(rule.toString()));
    List<String> implied =
        Lists.filter(
            Lists.map(ImpliedRules.of(entry), Rule::toString),
            rule -> !rules.contains(PackageNames.fold(rule)));
    return new Enforcement(Lists.map(armed, rule -> meaning(rule, entry)), implied);
  }

  private static Message meaning(Rule rule, Entry entry) {
    return switch (rule.kind()) {
      case DEPENDENCY ->
          Lists.any(Mentions.rejectedBy(entry), it -> it.text().equalsIgnoreCase(rule.value()))
              ? Message.of(
                  "{0} (declaring, installing or importing a package of exactly this name; a related package only warns)",
                  rule.toString())
              : Message.of(
                  "{0} (declaring, installing or importing a package of exactly this name)",
                  rule.toString());
      case TEXT ->
          entry.files().isEmpty()
              ? Message.of("{0} (adding a line with this text, outside prose)", rule.toString())
              : Message.of(
                  "{0} (adding a line with this text in {1})",
                  rule.toString(), String.join(", ", entry.files()));
      case PATH -> Message.of("{0} (any change to these files)", rule.toString());
      case COMMAND ->
          Message.of(
              "{0} (an agent running any command that starts like this, whatever follows)",
              rule.toString());
    };
  }
}
