package dev.cairn.sources.manifest;

import dev.cairn.sources.syntax.Unparsable;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The declarative {@code setup.cfg} of setuptools. */
final class SetupCfg implements ManifestFormat {
  private static final Pattern OPTION = Pattern.compile("([^=:]++)[=:](.*+)");

  @Override
  public String ecosystem() {
    return "pypi";
  }

  @Override
  public void read(String text, Declarations found) throws Unparsable {
    String section = "";
    String key = "";
    int keyIndent = 0;
    for (ManifestLine line : ManifestLine.split(text)) {
      String value = line.text().strip();
      if (value.isEmpty() || value.startsWith("#") || value.startsWith(";")) {
        continue;
      }
      int indent = line.text().indexOf(value.charAt(0));
      Matcher option = OPTION.matcher(value);
      if (!key.isEmpty() && indent > keyIndent) {
        readValue(section, key, new ManifestLine(value, line.offset()), found);
      } else if (value.startsWith("[") && value.contains("]")) {
        section = value.substring(1, value.lastIndexOf(']'));
        key = "";
      } else if (!section.isEmpty() && option.matches()) {
        key = option.group(1).strip().toLowerCase(Locale.ROOT).replace('-', '_');
        keyIndent = indent;
        // On the key's own line, a semicolon parts the items of a list.
        for (String item : option.group(2).split(";(?![^;\"']*+[\"'])", -1)) {
          readValue(section, key, new ManifestLine(item, line.offset()), found);
        }
      } else {
        throw new Unparsable("neither a section nor an option");
      }
    }
  }

  private static void readValue(
      String section, String key, ManifestLine value, Declarations found) {
    Optional<String> name = Requirement.nameIn(value.text());
    boolean listsRequirements =
        section.equals("options.extras_require")
            || (section.equals("options")
                && List.of("install_requires", "tests_require", "setup_requires").contains(key));
    if (listsRequirements) {
      Use use = key.equals("setup_requires") ? Use.INCIDENTAL : Use.ofGroup(key);
      name.ifPresent(it -> found.add(it, use, value.offset()));
    } else if (section.equals("metadata") && key.equals("name")) {
      name.ifPresent(found::own);
    }
  }
}
