package dev.cairn.sources.manifest;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Go's {@code go.mod}. Indirect modules are left out, and a major version is no new module. */
final class GoMod implements ManifestFormat {
  private static final Pattern DIRECTIVE = Pattern.compile("(require|module)\\b\\s*+(.*+)");
  private static final Pattern INDIRECT = Pattern.compile("//\\s*+indirect\\b");
  private static final Pattern PATH = Pattern.compile("\"?([^\\s\"()]++)");
  private static final Pattern MAJOR_VERSION = Pattern.compile("/v\\d++$");

  @Override
  public String ecosystem() {
    return "go";
  }

  @Override
  public void read(String text, Declarations found) throws Unparsable {
    String block = "";
    for (ManifestLine line : ManifestLine.split(text)) {
      String code = line.before("//").strip();
      Matcher directive = DIRECTIVE.matcher(code);
      if (code.startsWith(")")) {
        block = "";
      } else if (!block.isEmpty()) {
        readModule(block, code, line, found);
      } else if (directive.matches() && directive.group(2).equals("(")) {
        block = directive.group(1);
      } else if (directive.matches()) {
        readModule(directive.group(1), directive.group(2), line, found);
      }
    }
    if (!block.isEmpty()) {
      throw new Unparsable("an unclosed block");
    }
  }

  private static void readModule(
      String directive, String spec, ManifestLine line, Declarations found) {
    Matcher path = PATH.matcher(spec);
    if (!path.lookingAt() || INDIRECT.matcher(line.text()).find()) {
      return;
    }
    String name = MAJOR_VERSION.matcher(path.group(1)).replaceFirst("");
    if (directive.equals("module")) {
      found.own(name);
    } else {
      found.add(name, true, line.offset());
    }
  }
}
