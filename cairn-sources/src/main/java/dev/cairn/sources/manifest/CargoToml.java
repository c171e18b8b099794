package dev.cairn.sources.manifest;

import dev.cairn.sources.syntax.DocumentValue;
import dev.cairn.sources.syntax.Unparsable;
import java.util.List;

/** Cargo's {@code Cargo.toml}. A renamed crate counts as the one behind it. */
final class CargoToml implements ManifestFormat {
  private static final List<String> SECTIONS =
      List.of(
          "dependencies",
          "dev-dependencies",
          "dev_dependencies",
          "build-dependencies",
          "build_dependencies");

  @Override
  public String ecosystem() {
    return "cargo";
  }

  @Override
  public void read(String text, Declarations found) throws Unparsable {
    DocumentValue root = DocumentValue.parseToml(text);
    found.own(root.get("package").get("name").text());
    readScope(root, found);
    readScope(root.get("workspace"), found);
    root.get("target").members().forEach(target -> readScope(target, found));
  }

  @Override
  public void readMentions(String text, Declarations found) throws Unparsable {
    for (DocumentValue registry : DocumentValue.parseToml(text).get("patch").members()) {
      for (DocumentValue crate : registry.members()) {
        found.overrule(crate.key(), "patches " + crate.key(), crate::offset);
      }
    }
  }

  private static void readScope(DocumentValue scope, Declarations found) {
    for (String section : SECTIONS) {
      for (DocumentValue crate : scope.get(section).members()) {
        if (!crate.has("path")) {
          String name = crate.has("package") ? crate.get("package").text() : crate.key();
          Use use = Use.runtimeIf(section.equals("dependencies"));
          // The workspace's root has the true name of what a member inherits.
          found.add(name, crate.has("workspace") ? Use.INCIDENTAL : use, crate::offset);
        }
      }
    }
  }
}
