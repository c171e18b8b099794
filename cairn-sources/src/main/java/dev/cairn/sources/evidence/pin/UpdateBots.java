package dev.cairn.sources.evidence.pin;

import dev.cairn.domain.text.internal.Lists;
import dev.cairn.sources.evidence.config.ToolFile;
import dev.cairn.sources.syntax.DocumentValue;
import dev.cairn.sources.syntax.Unparsable;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** What Renovate and Dependabot are told not to update. A rule for all packages holds none. */
final class UpdateBots {
  /** Renovate's keys that choose packages, the former ones included. */
  private static final Pattern SELECTOR =
      Pattern.compile("(?:match(?:Package|Dep)|package)(?:Names?|Patterns?|Prefixes)|extends");

  private static final Pattern AROUND_NAME =
      Pattern.compile("^(?:/?\\^|/|monorepo:|packages:)|\\$?/i?$|\\$$|\\\\|\\{/,}");
  private static final Pattern NAME = Pattern.compile("[\\w@*./:-]++");

  private UpdateBots() {}

  static void readRenovate(ToolFile file, DocumentValue settings) {
    DocumentValue ignored = settings.get("ignoreDeps");
    for (DocumentValue name : ignored.items()) {
      file.rule(file.lineOf(name), "Renovate ignores", name.text())
          .naming(List.of(name.text()))
          .saying(file.commentOn(name, ignored));
    }
    settings.get("packageRules").items().forEach(rule -> readPackageRule(file, rule));
    // A manager's or an update type's own settings.
    for (DocumentValue section : settings.members()) {
      if (section.has("ignoreDeps") || section.has("packageRules")) {
        readRenovate(file, section);
      }
    }
  }

  private static void readPackageRule(ToolFile file, DocumentValue rule) {
    List<String> allowed = rule.get("allowedVersions").scalars();
    boolean disabled = rule.get("enabled").scalar().equals("false");
    if (!disabled && allowed.isEmpty()) {
      return;
    }
    String verb =
        disabled ? "Renovate ignores" + updatesOf(rule.get("matchUpdateTypes")) : "Renovate holds";
    for (DocumentValue selector : rule.members()) {
      if (SELECTOR.matcher(selector.key()).matches()) {
        List<String> packages = Lists.filter(selector.scalars(), UpdateBots::isParticular);
        List<String> names = Lists.map(packages, UpdateBots::plainName);
        file.rule(file.lineOf(selector), verb, String.join(", ", names))
            .naming(Lists.filter(names, name -> NAME.matcher(name).matches()))
            .qualified(" to ", disabled ? List.of() : allowed)
            .qualified(" while at ", rule.get("matchCurrentVersion").scalars())
            .qualified(" among ", rule.get("matchDepTypes").scalars())
            .qualified(" in ", rule.memberOrSelf("matchFileNames", "matchPaths").scalars())
            .qualified(" on the branch ", rule.get("matchBaseBranches").scalars())
            .saying(String.join(" ", rule.get("description").scalars()))
            .saying(file.commentIn(rule))
            .saying(selector.items().size() == 1 ? file.commentIn(selector.items().get(0)) : "");
      }
    }
  }

  static void readDependabot(ToolFile file) throws Unparsable {
    for (DocumentValue update : file.document().get("updates").items()) {
      List<String> folders =
          new ArrayList<>(update.memberOrSelf("directory", "directories").scalars());
      folders.remove("/");
      DocumentValue ignored = update.get("ignore");
      for (DocumentValue rule : ignored.items()) {
        String name = rule.get("dependency-name").text();
        String versions = String.join(" or ", rule.get("versions").scalars());
        String verb =
            "Dependabot ignores" + (versions.isEmpty() ? updatesOf(rule.get("update-types")) : "");
        file.rule(
                file.lineOf(rule), verb, isParticular(name) ? (name + " " + versions).strip() : "")
            .naming(List.of(name))
            .qualified(" in ", folders)
            .qualified(" on the branch ", update.get("target-branch").scalars())
            .saying(file.commentIn(rule))
            .saying(file.commentOn(rule, ignored));
      }
    }
  }

  private static String updatesOf(DocumentValue types) {
    String kinds = String.join(" and ", types.scalars()).replace("version-update:semver-", "");
    return kinds.isEmpty() ? "" : " " + kinds + " updates of";
  }

  private static boolean isParticular(String pattern) {
    return !pattern.startsWith("!") && pattern.chars().anyMatch(Character::isLetter);
  }

  /** {@code /^org\.slf4j.*}{@code /} is {@code org.slf4j*}. */
  private static String plainName(String pattern) {
    return AROUND_NAME.matcher(pattern).replaceAll("").replace(".*", "*");
  }
}
