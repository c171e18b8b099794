package dev.cairn.sources.manifest;

import dev.cairn.sources.syntax.DocumentValue;
import dev.cairn.sources.syntax.Unparsable;
import java.util.List;
import java.util.Locale;

/**
 * Composer's {@code composer.json}. PHP itself and its extensions have no vendor, and are left out.
 */
final class ComposerJson implements ManifestFormat {
  @Override
  public String ecosystem() {
    return "composer";
  }

  @Override
  public void read(String text, Declarations found) throws Unparsable {
    DocumentValue root = DocumentValue.parseJson(text);
    found.own(root.get("name").text().toLowerCase(Locale.ROOT));
    for (String section : List.of("require", "require-dev")) {
      for (DocumentValue dependency : root.get(section).members()) {
        String name = dependency.key().toLowerCase(Locale.ROOT);
        if (name.contains("/")) {
          found.add(name, Use.runtimeIf(section.equals("require")), dependency::offset);
        }
      }
    }
  }
}
