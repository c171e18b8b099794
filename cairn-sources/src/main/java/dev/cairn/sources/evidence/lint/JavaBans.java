package dev.cairn.sources.evidence.lint;

import dev.cairn.domain.text.internal.Lists;
import dev.cairn.sources.evidence.config.ToolFile;
import dev.cairn.sources.syntax.Unparsable;
import dev.cairn.sources.syntax.XmlElement;
import java.util.List;
import java.util.regex.Pattern;

/** The bans of the Maven Enforcer and of Checkstyle. */
final class JavaBans {
  private static final List<String> LINE_CHECKS =
      List.of("RegexpSingleline", "RegexpSinglelineJava", "RegexpMultiline");

  /** A pattern without a word is about layout. */
  private static final Pattern WORD = Pattern.compile("(?<!\\\\)[a-zA-Z]{3}");

  private static final Pattern KEYWORD = Pattern.compile("[a-z]++");

  private JavaBans() {}

  static void readEnforcer(ToolFile file) throws Unparsable {
    if (!file.text().contains("enforcer")) {
      return;
    }
    XmlElement project = XmlElement.parse(file.text());
    for (XmlElement rule : project.below("bannedDependencies")) {
      for (XmlElement banned : rule.first("excludes").children()) {
        String name = banned.text().replaceFirst("^([^:]*+:[^:]*+):.*", "$1");
        file.rule(
                file.lineOf(banned),
                "Maven Enforcer bans",
                banned.text().replaceFirst("^[*:]++$", "every dependency"))
            .naming(List.of(name.replaceFirst("^\\*:|:\\*$", "")))
            .qualified(", other than ", texts(rule.first("includes").children()))
            .holdingFor(Patterns.scope(file, List.of()))
            .saying(rule.value("message"))
            .saying(file.commentOn(file.lineOf(banned)))
            .saying(file.commentOn(file.lineOf(rule)));
      }
    }
    for (XmlElement rule : project.below("restrictImports")) {
      List<XmlElement> groups = rule.below("group");
      (groups.isEmpty() ? List.of(rule) : groups).forEach(group -> readImports(file, group, rule));
    }
  }

  private static void readImports(ToolFile file, XmlElement group, XmlElement rule) {
    List<String> packages = Lists.filter(texts(group.below("basePackage")), it -> !it.equals("**"));
    for (XmlElement banned : group.below("bannedImport")) {
      file.rule(file.lineOf(banned), "Maven Enforcer bans the import of", banned.text())
          .naming(List.of(banned.text().replaceFirst("^static ", "").replaceFirst("\\.\\*++$", "")))
          .qualified(", other than ", texts(group.below("allowedImport")))
          .qualified(", except in ", texts(group.below("exclusion")))
          .holdingFor(Patterns.scope(file, Lists.map(packages, it -> "**/" + it.replace('.', '/'))))
          .saying(group.value("reason"))
          .saying(rule.value("reason"))
          .saying(file.commentOn(file.lineOf(banned)));
    }
  }

  private static List<String> texts(List<XmlElement> elements) {
    return Lists.map(elements, XmlElement::text);
  }

  static void readCheckstyle(ToolFile file) throws Unparsable {
    readModule(file, XmlElement.parse(file.text()));
  }

  private static void readModule(ToolFile file, XmlElement module) {
    if (property(module, "severity").equals("ignore")) {
      return;
    }
    String name = module.value("name").replaceAll("^.*\\.|Check$", "");
    String message =
        property(module, "message").isEmpty()
            ? module.first("message").value("value")
            : property(module, "message");
    String format = property(module, "format");
    boolean forbids =
        name.equals("Regexp")
            ? property(module, "illegalPattern").equals("true")
            : LINE_CHECKS.contains(name)
                && (property(module, "minimum") + property(module, "maximum")).matches("0*");
    if (name.equals("IllegalImport")) {
      boolean regex = property(module, "regexp").equals("true");
      for (String banned :
          split(property(module, "illegalPkgs") + "," + property(module, "illegalClasses"))) {
        file.rule(file.lineOf(module), "Checkstyle bans the import of", banned)
            .naming(regex ? Patterns.symbolsIn(banned) : List.of(banned))
            .saying(message.replace("''", "'"))
            .saying(file.commentOn(file.lineOf(module)));
      }
    } else if (forbids && !message.isEmpty() && WORD.matcher(format).find()) {
      file.rule(file.lineOf(module), "Checkstyle bans what matches", format)
          .naming(Lists.filter(Patterns.symbolsIn(format), it -> !KEYWORD.matcher(it).matches()))
          .holdingFor(
              Lists.map(
                  split(property(module, "fileExtensions")),
                  it -> "**/*." + it.replaceFirst("^\\.", "")))
          .saying(message.replace("''", "'"));
    }
    module.all("module").forEach(inner -> readModule(file, inner));
  }

  private static String property(XmlElement module, String name) {
    return Lists.find(module.all("property"), it -> it.value("name").equals(name))
        .map(it -> it.value("value"))
        .orElse("");
  }

  private static List<String> split(String list) {
    return Lists.filter(
        Lists.map(List.of(list.split(",", -1)), String::strip), it -> !it.isEmpty());
  }
}
