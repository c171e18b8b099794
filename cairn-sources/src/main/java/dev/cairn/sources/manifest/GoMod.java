package dev.cairn.sources.manifest;

import dev.cairn.sources.syntax.Unparsable;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Go's {@code go.mod}. Indirect modules are left out, and a major version is no new module. */
final class GoMod implements ManifestFormat {
  private static final Pattern WORD = Pattern.compile("[()]|=>|[^\\s\"`()]++");
  private static final Pattern INDIRECT = Pattern.compile("//\\s*+indirect\\s*+(?:;|$)");
  private static final Pattern MAJOR_VERSION = Pattern.compile("/v\\d++$");

  @Override
  public String ecosystem() {
    return "go";
  }

  @Override
  public void read(String text, Declarations found) throws Unparsable {
    String block = "";
    for (ManifestLine line : ManifestLine.split(text)) {
      List<String> words =
          WORD.matcher(line.text().split("//", 2)[0]).results().map(MatchResult::group).toList();
      if (words.contains(")")) {
        block = "";
      } else if (!block.isEmpty() && !words.isEmpty()) {
        readDirective(block, words, line, found);
      } else if (words.contains("(")) {
        block = words.get(0);
      } else if (words.size() > 1) {
        readDirective(words.get(0), words.subList(1, words.size()), line, found);
      }
    }
    if (!block.isEmpty()) {
      throw new Unparsable("an unclosed block");
    }
  }

  private static void readDirective(
      String verb, List<String> words, ManifestLine line, Declarations found) {
    String module = withoutVersion(words.get(0));
    int arrow = words.indexOf("=>");
    if (verb.equals("exclude") || verb.equals("replace")) {
      found.overrule(module, verb + "s " + String.join(" ", words), line::offset);
    } else if (verb.equals("require")) {
      found.mention(module, "requires " + String.join(" ", words), line::offset);
    }
    if (verb.equals("module")) {
      found.own(module);
    } else if (verb.equals("require") && !INDIRECT.matcher(line.text()).find()) {
      found.add(module, Use.RUNTIME, line.offset());
    } else if (verb.equals("tool")) {
      // Its module is required as an indirect one, and tools are kept below cmd/.
      found.add(withoutVersion(module.split("/cmd/", 2)[0]), Use.INCIDENTAL, line.offset());
    } else if (verb.equals("replace") && arrow > 0 && words.size() == arrow + 3) {
      // A folder has no version after it, and the same module is only pinned.
      String standIn = withoutVersion(words.get(arrow + 1));
      found.add(standIn.equals(module) ? "" : standIn, Use.INCIDENTAL, line.offset());
    }
  }

  private static String withoutVersion(String module) {
    return MAJOR_VERSION.matcher(module).replaceFirst("");
  }
}
