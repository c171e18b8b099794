package dev.cairn.domain.format;

import dev.cairn.domain.text.internal.Lists;
import java.util.List;

/**
 * Where a record keeps its rules. The first release complains of a kind of rule that it does not
 * know, so commands have a key of their own, which it passes over.
 */
final class RuleKeys {
  private static final String COMMAND = "command:";

  private RuleKeys() {}

  static List<String> read(Fields fields) {
    return Lists.concat(
        fields.texts("forbid"),
        Lists.map(fields.texts("forbid_commands"), words -> COMMAND + words));
  }

  static List<String> general(List<String> rules) {
    return Lists.filter(rules, rule -> !rule.startsWith(COMMAND));
  }

  static List<String> commands(List<String> rules) {
    return Lists.map(
        Lists.filter(rules, rule -> rule.startsWith(COMMAND)),
        rule -> rule.substring(COMMAND.length()));
  }
}
