package dev.cairn.sources.manifest;

import dev.cairn.sources.syntax.DocumentValue;
import dev.cairn.sources.syntax.Unparsable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Python's {@code pyproject.toml}: the standard tables, and those of the project managers. */
final class PyprojectToml implements ManifestFormat {
  /** Where lists of requirements are. A star stands for any key. */
  private static final List<String> RUNTIME =
      List.of(
          "project/dependencies",
          "tool/poetry/dependencies",
          "tool/flit/metadata/requires",
          "tool/pixi/pypi-dependencies",
          "tool/pixi/target/*/pypi-dependencies");

  private static final List<String> EXTRAS =
      List.of("project/optional-dependencies/*", "tool/flit/metadata/requires-extra/*");
  private static final List<String> TOOLING =
      List.of(
          "dependency-groups/*",
          "tool/poetry/group/*/dependencies",
          "tool/poetry/dev-dependencies",
          "tool/uv/dev-dependencies",
          "tool/rye/dev-dependencies",
          "tool/pdm/dev-dependencies/*",
          "tool/hatch/envs/*/dependencies",
          "tool/hatch/envs/*/extra-dependencies",
          "tool/pixi/feature/*/pypi-dependencies");

  private static final List<String> CONSTRAINTS =
      List.of("tool/uv/constraint-dependencies", "tool/uv/override-dependencies");

  @Override
  public String ecosystem() {
    return "pypi";
  }

  @Override
  public void read(String text, Declarations found) throws Unparsable {
    DocumentValue root = DocumentValue.parseToml(text);
    for (DocumentValue name : at(root, List.of("project/name", "tool/poetry/name"))) {
      Requirement.nameIn(name.text()).ifPresent(found::own);
    }
    at(root, RUNTIME).forEach(group -> readGroup(group, Use.RUNTIME, found));
    at(root, EXTRAS).forEach(extra -> readGroup(extra, Use.ofGroup(extra.key()), found));
    at(root, TOOLING).forEach(group -> readGroup(group, Use.TOOLING, found));
    for (DocumentValue held : at(root, CONSTRAINTS)) {
      for (DocumentValue item : held.items()) {
        Requirement.nameIn(item.text()).ifPresent(name -> found.overrule(name, "", item::offset));
      }
    }
    readGroup(root.get("build-system").get("requires"), Use.INCIDENTAL, found);
  }

  /** A group is a list of requirements, or a table keyed by name. */
  static void readGroup(DocumentValue group, Use use, Declarations found) {
    for (DocumentValue node : group.items().isEmpty() ? group.members() : group.items()) {
      boolean folder =
          node.has("path") && Requirement.nameIn("./" + node.get("path").text()).isEmpty();
      Requirement.nameIn(node.key().isEmpty() ? node.text() : node.key())
          .filter(name -> !name.equals("python") && !folder)
          .ifPresent(name -> found.add(name, use, node::offset));
    }
  }

  private static List<DocumentValue> at(DocumentValue root, List<String> paths) {
    List<DocumentValue> values = new ArrayList<>();
    for (String path : paths) {
      Stream<DocumentValue> reached = Stream.of(root);
      for (String key : path.split("/", -1)) {
        reached =
            reached.flatMap(it -> key.equals("*") ? it.members().stream() : Stream.of(it.get(key)));
      }
      reached.forEach(values::add);
    }
    return values;
  }
}
