package dev.cairn.sources.manifest;

import java.util.List;

/** Python's {@code pyproject.toml}: the standard tables, and those of Poetry and uv. */
final class PyprojectToml implements ManifestFormat {
  @Override
  public String ecosystem() {
    return "pypi";
  }

  @Override
  public void read(String text, Declarations found) throws Unparsable {
    DocumentValue root = DocumentValue.parseToml(text);
    DocumentValue project = root.get("project");
    DocumentValue poetry = root.get("tool").get("poetry");
    for (DocumentValue owner : List.of(project, poetry)) {
      Requirement.nameIn(owner.get("name").text()).ifPresent(found::own);
      readGroup(owner.get("dependencies"), true, found);
    }
    for (DocumentValue extra : project.get("optional-dependencies").members()) {
      readGroup(extra, !Manifests.namesTooling(extra.key()), found);
    }
    root.get("dependency-groups").members().forEach(group -> readGroup(group, false, found));
    poetry
        .get("group")
        .members()
        .forEach(group -> readGroup(group.get("dependencies"), false, found));
    readGroup(poetry.get("dev-dependencies"), false, found);
    readGroup(root.get("tool").get("uv").get("dev-dependencies"), false, found);
  }

  /** A group is a list of requirements or, for Poetry, a table keyed by name. */
  private static void readGroup(DocumentValue group, boolean runtime, Declarations found) {
    for (DocumentValue node : group.items().isEmpty() ? group.members() : group.items()) {
      Requirement.nameIn(node.key().isEmpty() ? node.text() : node.key())
          .filter(name -> !name.equals("python"))
          .ifPresent(name -> found.add(name, runtime, node::offset));
    }
  }
}
