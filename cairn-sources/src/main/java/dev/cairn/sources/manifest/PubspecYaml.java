package dev.cairn.sources.manifest;

import dev.cairn.sources.syntax.DocumentValue;
import dev.cairn.sources.syntax.Unparsable;
import java.util.List;

/** Dart's {@code pubspec.yaml}. Overrides, and packages of the SDK or a folder, are left out. */
final class PubspecYaml implements ManifestFormat {

  @Override
  public String ecosystem() {
    return "pub";
  }

  @Override
  public void read(String text, Declarations found) throws Unparsable {
    DocumentValue root = DocumentValue.parseYaml(text);
    found.own(root.get("name").text());
    for (String section : List.of("dependencies", "dev_dependencies")) {
      for (DocumentValue dependency : root.get(section).members()) {
        if (!dependency.has("sdk") && !dependency.has("path")) {
          found.add(dependency.key(), Use.ofGroup(section), dependency::offset);
        }
      }
    }
  }
}
