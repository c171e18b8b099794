package dev.cairn.sources.manifest;

import java.util.List;

/** Cargo's {@code Cargo.toml}. What a member inherits is declared by the workspace's root. */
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

  private static void readScope(DocumentValue scope, Declarations found) {
    for (String section : SECTIONS) {
      for (DocumentValue crate : scope.get(section).members()) {
        if (!crate.has("path") && !crate.has("workspace")) {
          String name = crate.has("package") ? crate.get("package").text() : crate.key();
          found.add(name, section.equals("dependencies"), crate::offset);
        }
      }
    }
  }
}
