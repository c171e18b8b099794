package dev.cairn.git.manifest;

import java.util.List;

/** Python's {@code pyproject.toml}: the standard tables, and those of Poetry and uv. */
final class PyprojectToml implements Format {
  @Override
  public String ecosystem() {
    return "pypi";
  }

  @Override
  public void read(String text, Declarations found) throws Unparsable {
    Node root = Node.parseToml(text);
    Node project = root.get("project");
    Node poetry = root.get("tool").get("poetry");
    for (Node owner : List.of(project, poetry)) {
      Requirement.nameIn(owner.get("name").text()).ifPresent(found::own);
      readGroup(owner.get("dependencies"), true, found);
    }
    for (Node extra : project.get("optional-dependencies").members()) {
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
  private static void readGroup(Node group, boolean runtime, Declarations found) {
    for (Node node : group.items().isEmpty() ? group.members() : group.items()) {
      Requirement.nameIn(node.key().isEmpty() ? node.text() : node.key())
          .filter(name -> !name.equals("python"))
          .ifPresent(name -> found.add(name, runtime, node::offset));
    }
  }
}
