package dev.cairn.sources.manifest;

import dev.cairn.sources.syntax.DocumentValue;
import dev.cairn.sources.syntax.Unparsable;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** npm's {@code package.json}. An alias counts as the package behind it. */
final class PackageJson implements ManifestFormat {
  private static final List<String> SECTIONS =
      List.of("dependencies", "devDependencies", "optionalDependencies", "peerDependencies");
  private static final Pattern ALIAS = Pattern.compile("npm:(?!\\d++(?:\\.|$))(@?\\w[^@\\s]*+)");

  /** What surrounds the name in an override's key: a version, and the packages that need it. */
  private static final Pattern SELECTOR =
      Pattern.compile("^(?:.*\\w>(?=[@a-z])|\\*\\*/)|(?<=\\w)@[^@]*+$");

  private static final Pattern FOLDER =
      Pattern.compile("(?:workspace|file|link|portal):(?!.*\\.(?:tgz|tar|tar\\.gz)$)");

  @Override
  public String ecosystem() {
    return "npm";
  }

  @Override
  public void read(String text, Declarations found) throws Unparsable {
    DocumentValue root = DocumentValue.parseJson(text);
    found.own(root.get("name").text());
    for (String section : SECTIONS) {
      readTable(root.get(section), Use.runtimeIf(!section.startsWith("dev")), found);
    }
    readWorkspace(root, found);
    readWorkspace(root.get("workspaces"), found);
    readWorkspace(root.get("pnpm"), found);
    readOverrides(root.get("resolutions"), found);
  }

  /** The catalogs and overrides of a workspace, which pnpm, Yarn and Bun spell alike. */
  static void readWorkspace(DocumentValue workspace, Declarations found) {
    readTable(workspace.get("catalog"), Use.RUNTIME, found);
    for (DocumentValue catalog : workspace.get("catalogs").members()) {
      readTable(catalog, Use.ofGroup(catalog.key()), found);
    }
    readOverrides(workspace.get("overrides"), found);
  }

  private static void readTable(DocumentValue table, Use use, Declarations found) {
    for (DocumentValue dependency : table.members()) {
      if (!FOLDER.matcher(dependency.text()).lookingAt()) {
        found.add(aliasIn(dependency).orElse(dependency.key()), use, dependency::offset);
      }
    }
  }

  /** An override only sets a version, unless it puts another package in the place of one. */
  private static void readOverrides(DocumentValue overrides, Declarations found) {
    for (DocumentValue override : overrides.members()) {
      String replaced = override.key().equals(".") ? overrides.key() : override.key();
      if (!override.text().isEmpty()) {
        String statement = "overrides " + replaced + " with " + override.text();
        found.overrule(SELECTOR.matcher(replaced).replaceAll(""), statement, override::offset);
      }
      aliasIn(override)
          .filter(name -> !replaced.matches("(?:.*[/>])?" + Pattern.quote(name) + "(?:@[^/]*)?"))
          .ifPresent(name -> found.add(name, Use.INCIDENTAL, override::offset));
      readOverrides(override, found);
    }
  }

  private static Optional<String> aliasIn(DocumentValue dependency) {
    Matcher alias = ALIAS.matcher(dependency.text());
    return alias.lookingAt() ? Optional.of(alias.group(1)) : Optional.empty();
  }
}
