package dev.cairn.sources.evidence.lint;

import dev.cairn.domain.text.internal.Lists;
import dev.cairn.sources.evidence.config.Restriction;
import dev.cairn.sources.evidence.config.ToolFile;
import dev.cairn.sources.syntax.DocumentValue;
import dev.cairn.sources.syntax.Unparsable;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** ESLint's {@code no-restricted-…} rules and those of its plugins, in flat and former settings. */
final class EslintBans {
  private static final Pattern RULE = Pattern.compile("(?:.*/)?(?:no-restricted|ban)-(\\w++)");

  /** A selector that asks for nothing but a name, or for an object's and its property's. */
  private static final Pattern NAMED_NODE =
      Pattern.compile(
          "\\w*+\\[(?:callee\\.)?(?:object\\.name=['\"]?([\\w$]++)['\"]?]\\[(?:callee\\.)?property\\.|property\\.)?name=['\"]?([\\w$]++)['\"]?]");

  private final ToolFile file;
  private final DocumentValue block;
  private final DocumentValue rule;

  private EslintBans(ToolFile file, DocumentValue block, DocumentValue rule) {
    this.file = file;
    this.block = block;
    this.rule = rule;
  }

  static void read(ToolFile file) throws Unparsable {
    String text = file.text();
    if (text.contains("no-restricted-") || text.contains("ban-types")) {
      boolean yaml =
          file.path().endsWith(".eslintrc") && !text.stripLeading().matches("(?s)[{/].*");
      DocumentValue root = yaml ? DocumentValue.parseYaml(text) : file.document();
      readBlocks(file, file.path().endsWith("package.json") ? root.get("eslintConfig") : root);
    }
  }

  private static void readBlocks(ToolFile file, DocumentValue block) {
    for (DocumentValue rule : block.get("rules").members()) {
      Matcher name = RULE.matcher(rule.key());
      List<DocumentValue> items = rule.items();
      if (name.matches() && !items.isEmpty() && !items.get(0).scalar().matches("off|0")) {
        EslintBans bans = new EslintBans(file, block, rule);
        items.subList(1, items.size()).forEach(option -> bans.readOption(name.group(1), option));
      }
    }
    Lists.concat(block.items(), block.get("overrides").items()).forEach(it -> readBlocks(file, it));
  }

  private void readOption(String kind, DocumentValue option) {
    switch (kind) {
      case "imports", "modules", "import", "require" -> {
        readImport(option);
        for (DocumentValue list : List.of(option, option.get("paths"), option.get("patterns"))) {
          list.items().forEach(this::readImport);
        }
      }
      case "globals" -> {
        for (DocumentValue global : Lists.concat(List.of(option), option.get("globals").items())) {
          String name = global.memberOrSelf("name").text();
          ban(global, "the global", name).naming(List.of(name));
        }
      }
      case "properties" -> {
        String name =
            String.join(
                ".",
                Lists.concat(option.get("object").scalars(), option.get("property").scalars()));
        ban(option, "the use of", name).naming(List.of(name));
      }
      case "syntax" -> {
        String selector = option.memberOrSelf("selector").text();
        Matcher named = NAMED_NODE.matcher(selector);
        Restriction ban = ban(option, "the syntax", selector);
        if (named.matches()) {
          ban.naming(
              List.of((named.group(1) == null ? "" : named.group(1) + ".") + named.group(2)));
        }
      }
      case "types" -> {
        for (DocumentValue type : option.get("types").members()) {
          String name = type.scalar().equals("false") ? "" : type.key();
          ban(type, "the type", name, type.text()).naming(List.of(name));
        }
      }
      case "paths" -> {
        for (DocumentValue zone : option.get("zones").items()) {
          ban(zone, "imports from", String.join(", ", zone.get("from").scalars()))
              .qualified(" into ", zone.get("target").scalars())
              .holdingFor(Patterns.scope(file, zone.get("target").scalars()));
        }
      }
      default -> {}
    }
  }

  /** Where only some of a module's exports are banned, the module is not. */
  private void readImport(DocumentValue ban) {
    if (!ban.items().isEmpty()) {
      return;
    }
    List<String> modules = Patterns.affirmed(ban.memberOrSelf("name", "group", "regex").scalars());
    List<String> exports = ban.memberOrSelf("importNames", "importNamePattern").scalars();
    List<String> allowed = ban.memberOrSelf("allowImportNames", "allowImportNamePattern").scalars();
    String from = String.join(", ", modules);
    if (ban.members().isEmpty() || (exports.isEmpty() && allowed.isEmpty())) {
      ban(ban, "the import of", from).naming(ban.has("regex") ? Patterns.symbolsIn(from) : modules);
    } else if (exports.isEmpty()) {
      ban(ban, "the import of", from).qualified(", other than ", allowed);
    } else {
      ban(ban, "the import of", String.join(", ", exports) + " from " + from)
          .naming(Lists.filter(ban.get("importNames").scalars(), name -> !name.equals("default")));
    }
  }

  private Restriction ban(DocumentValue option, String kind, String subject) {
    return ban(option, kind, subject, "");
  }

  private Restriction ban(DocumentValue option, String kind, String subject, String said) {
    boolean warns = rule.items().get(0).scalar().matches("warn|1");
    List<String> files = Patterns.affirmed(block.get("files").scalars());
    int line = file.lineOf(option.memberOrSelf("name", "group", "selector", "object"));
    return file.rule(line, (warns ? "ESLint warns of " : "ESLint bans ") + kind, subject)
        .qualified(
            " in ", block.has("files") && files.isEmpty() ? List.of("some files") : List.of())
        .qualified(", except in ", block.memberOrSelf("ignores", "excludedFiles").scalars())
        .holdingFor(Patterns.scope(file, files))
        .saying(said)
        .saying(option.get("message").text())
        .saying(file.commentOn(option, rule));
  }
}
