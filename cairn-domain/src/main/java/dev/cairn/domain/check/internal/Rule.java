package dev.cairn.domain.check.internal;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.repository.internal.PackageNames;
import dev.cairn.domain.shell.internal.CommandPattern;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Spelled;
import dev.cairn.domain.text.internal.Glob;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Something that an entry forbids, written {@code KIND:VALUE}. Breaking a rule of a confirmed entry
 * blocks a change.
 */
public record Rule(Kind kind, String value) {
  /** What a rule looks at. */
  public enum Kind implements Spelled {
    /** A package that a manifest newly declares. */
    DEPENDENCY,
    /** A string on an added line; only in the entry's files, if it has any. */
    TEXT,
    /** Any change to the files that a glob matches. */
    PATH,
    /** A command of an agent's shell line that starts with these words. */
    COMMAND
  }

  /** The rules of a stored entry, and what is wrong with each one that does not parse. */
  public record Stored(List<Rule> rules, List<Message> problems) {}

  /** Refuses a rule that is malformed or could never match. */
  public static Rule parse(String written) {
    int colon = written.indexOf(':');
    Optional<Kind> kind = Spelled.find(Kind.values(), written.substring(0, Math.max(0, colon)));
    String value = written.substring(colon + 1).strip();
    String shown = Text.excerpt(written, 60);
    if (kind.isEmpty() || value.isEmpty()) {
      throw CairnException.refused(
          Message.of(
              "\"{0}\" is no rule. Write dependency:NAME, text:STRING, path:GLOB or command:WORDS.",
              shown));
    }
    if (value.indexOf('\n') >= 0 || value.indexOf('\r') >= 0) {
      throw CairnException.refused(
          Message.of("The rule \"{0}\" has several lines. Write one rule for each.", shown));
    }
    if (kind.get() == Kind.DEPENDENCY && !DeclaredPackage.isWellFormed(value)) {
      throw CairnException.refused(
          Message.of("The rule \"{0}\" must name one package, without a version.", shown));
    }
    if (kind.get() == Kind.PATH && !isInsideProject(Glob.cleanPath(value))) {
      throw CairnException.refused(
          Message.of("The rule \"{0}\" must give a path relative to the project's root.", shown));
    }
    if (kind.get() == Kind.COMMAND && CommandPattern.of(value).isEmpty()) {
      throw CairnException.refused(
          Message.of(
              "The rule \"{0}\" must give the first words of one command, without variables, pipes or redirections.",
              shown));
    }
    return new Rule(kind.get(), value);
  }

  /** Reads the rules of an entry that a person may have edited. */
  public static Stored storedIn(Entry entry) {
    List<Rule> rules = new ArrayList<>();
    List<Message> problems = new ArrayList<>();
    for (String written : entry.forbid()) {
      try {
        rules.add(parse(written));
      } catch (CairnException e) {
        problems.add(Message.of("A rule of {0} is ignored: {1}", entry.id(), e.explanation()));
      }
    }
    return new Stored(rules, problems);
  }

  /**
   * The rules that block once the entry is confirmed: its own, and one for each thing that it
   * rejects by what could be a package's exact name.
   */
  public static List<Rule> armedBy(Entry entry) {
    Map<String, Rule> armed = new LinkedHashMap<>();
    storedIn(entry).rules().forEach(rule -> armed.put(rule.identity(), rule));
    for (Mention mention : Mentions.rejectedBy(entry)) {
      if (mention.isBareName()
          && !Lists.any(
              DependencyCheck.chosenBy(entry), it -> it.text().equalsIgnoreCase(mention.text()))) {
        Rule rule = new Rule(Kind.DEPENDENCY, mention.text());
        armed.putIfAbsent(rule.identity(), rule);
      }
    }
    return List.copyOf(armed.values());
  }

  /** Quick enough to ask of every entry before every command. */
  static boolean hasCommandRule(Entry entry) {
    for (String written : entry.forbid()) {
      if (written.regionMatches(true, 0, "command", 0, "command".length())) {
        return true;
      }
    }
    return false;
  }

  private String identity() {
    return kind == Kind.DEPENDENCY ? PackageNames.fold(toString()) : toString();
  }

  private static boolean isInsideProject(String path) {
    return !path.isEmpty() && !path.equals(".") && Glob.staysInside(path);
  }

  /** The rule as it is written. */
  @Override
  public String toString() {
    return kind.spelling() + ":" + value;
  }
}
