package dev.cairn.sources.evidence.lint;

import dev.cairn.domain.text.internal.Lists;
import dev.cairn.sources.evidence.config.ToolFile;
import dev.cairn.sources.syntax.DocumentValue;
import dev.cairn.sources.syntax.Unparsable;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The bans of depguard, forbidigo and gomodguard, in both versions of golangci-lint's settings. */
final class GoBans {
  /** Forbidigo's former way to give a message: as an optional group of the pattern. */
  private static final Pattern MESSAGE = Pattern.compile("\\(# ?(.{1,500})\\)\\?");

  private GoBans() {}

  static void read(ToolFile file) throws Unparsable {
    DocumentValue root = file.document();
    DocumentValue linters = root.get("linters");
    DocumentValue all =
        linters.has("settings") ? linters.get("settings") : root.get("linters-settings");
    for (DocumentValue settings : Lists.filter(all.members(), it -> runs(it.key(), linters))) {
      switch (settings.key()) {
        case "depguard" ->
            settings.get("rules").members().forEach(rule -> readDepguard(file, rule));
        case "forbidigo" -> readForbidigo(file, settings.get("forbid"));
        case "gomodguard", "gomodguard_v2" -> readGomodguard(file, settings.get("blocked"));
        default -> {}
      }
    }
  }

  private static boolean runs(String linter, DocumentValue linters) {
    boolean all =
        linters.get("default").text().equals("all")
            || linters.get("enable-all").scalar().equals("true");
    return (all || linters.get("enable").scalars().contains(linter))
        && !linters.get("disable").scalars().contains(linter);
  }

  private static void readDepguard(ToolFile file, DocumentValue rule) {
    List<String> files =
        Lists.map(
            rule.get("files").scalars(),
            glob ->
                glob.replace("$test", "**/*_test.go")
                    .replace("$all", "**/*.go")
                    .replaceFirst("\\$\\{[\\w-]++}/", ""));
    for (DocumentValue ban : rule.get("deny").items()) {
      DocumentValue pkg = ban.get("pkg");
      String name = pkg.text().replace("$", "");
      file.rule(file.lineOf(pkg), "depguard bans the import of", name)
          .naming(List.of(name))
          .qualified(", except in ", Patterns.negated(files))
          .holdingFor(Patterns.scope(file, Patterns.affirmed(files)))
          .saying(ban.get("desc").text())
          .saying(file.commentOn(pkg, rule.get("deny")));
    }
  }

  private static void readForbidigo(ToolFile file, DocumentValue list) {
    for (DocumentValue ban : list.items()) {
      DocumentValue pattern = ban.memberOrSelf("pattern", "p");
      Matcher message = MESSAGE.matcher(pattern.text());
      String said = message.find() ? message.group(1).replace("\\", "") : ban.get("msg").text();
      String regex = message.replaceFirst("");
      file.rule(file.lineOf(pattern), "forbidigo bans what matches", regex)
          .naming(Patterns.symbolsIn(regex))
          .qualified(" of the package ", ban.get("pkg").scalars())
          .holdingFor(Patterns.scope(file, List.of()))
          .saying(said)
          .saying(file.commentOn(pattern, list));
    }
  }

  /** A module is the key of its ban, or since gomodguard 2 a member of it. */
  private static void readGomodguard(ToolFile file, DocumentValue blocked) {
    List<DocumentValue> bans = new ArrayList<>(blocked.items());
    for (DocumentValue list : List.of(blocked.get("modules"), blocked.get("versions"))) {
      list.items().forEach(item -> bans.addAll(item.members()));
    }
    for (DocumentValue ban : bans) {
      String module = ban.has("module") ? ban.get("module").text() : ban.key();
      file.rule(file.lineOf(ban), "gomodguard bans", module)
          .naming(List.of(module))
          .qualified(" ", ban.get("version").scalars())
          .qualified(" in favour of ", ban.get("recommendations").scalars())
          .holdingFor(Patterns.scope(file, List.of()))
          .saying(ban.get("reason").text())
          .saying(file.commentOn(file.lineOf(ban)));
    }
  }
}
