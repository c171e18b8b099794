package dev.cairn.domain.check.internal;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Origin;
import dev.cairn.domain.shell.internal.CommandPattern;
import dev.cairn.domain.shell.internal.NamedCommands;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads what an entry forbids in words for the rules that would enforce it. A person decides. */
final class ImpliedRules {
  private static final int MOST = 3;

  private static final Pattern PROHIBITION =
      Pattern.compile(
          "(?:\\b(?:never|avoid|no|not|stop)|n['’]t|不要|禁止|严禁|不得|不能|不许|别) ?(.+)",
          Pattern.CASE_INSENSITIVE);

  /** Where a sentence turns to a reason, a condition, or what to do instead. */
  private static final Pattern TURN =
      Pattern.compile("[;,:] |[;。]|\\. | [-–—] | (?:instead|because|since|use|rather) |改用|请用");

  private static final Pattern CONDITION =
      Pattern.compile("\\b(?:without|unless|except|before)\\b");
  private static final Pattern CHANGING =
      Pattern.compile("(?i)\\b(?:edit|chang|modif|touch)|修改|改动|编辑");
  private static final Pattern PATH =
      Pattern.compile("[\\w.*-]+(?:/[\\w.*-]*)+|[\\w*-]+\\.\\w{2,5}\\b");
  private static final Pattern CODE =
      Pattern.compile(
          "`([^`]+)`|(@[\\w-]+\\b(?!/)|[A-Za-z_][\\w.]*\\(|\\b[A-Za-z]\\w+(?:\\.[a-z]\\w{2,})+)");

  private ImpliedRules() {}

  static List<Rule> of(Entry entry) {
    Set<Rule> rules = new LinkedHashSet<>();
    for (String forbidden : forbiddenBy(entry)) {
      for (String written : rulesFor(forbidden)) {
        try {
          rules.add(Rule.parse(written));
        } catch (CairnException noRule) {
          // The words only looked like one.
        }
      }
    }
    return Lists.first(List.copyOf(rules), MOST);
  }

  private static List<String> forbiddenBy(Entry entry) {
    if (entry.isGotcha() || entry.source().kind().impliedOrigin() == Origin.GIT) {
      return List.of();
    }
    List<String> forbidden = new ArrayList<>(entry.rejectedNames());
    Matcher prohibition = PROHIBITION.matcher(Text.normalize(entry.subject()));
    if (prohibition.find() && !entry.rejectsSubject()) {
      forbidden.add(TURN.split(prohibition.group(1), 2)[0]);
    }
    return Lists.filter(forbidden, words -> !CONDITION.matcher(words).find());
  }

  private static List<String> rulesFor(String forbidden) {
    Matcher path = PATH.matcher(forbidden);
    if (CHANGING.matcher(forbidden).find() && path.find()) {
      return List.of("path:" + (path.group().endsWith("/") ? path.group() + "**" : path.group()));
    }
    List<CommandPattern> commands = NamedCommands.in(forbidden);
    if (!commands.isEmpty()) {
      return Lists.map(commands, command -> "command:" + String.join(" ", command.words()));
    }
    Matcher code = CODE.matcher(forbidden);
    if (code.find() && !forbidden.contains("-")) {
      return List.of("text:" + Objects.requireNonNullElse(code.group(1), code.group(2)));
    }
    return Lists.map(
        Lists.filter(Mentions.in(forbidden), Mention::isProduct),
        mention ->
            "dependency:" + mention.text().toLowerCase(Locale.ROOT).replaceFirst("\\.js$", ""));
  }
}
