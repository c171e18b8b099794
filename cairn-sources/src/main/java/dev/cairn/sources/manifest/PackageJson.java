package dev.cairn.sources.manifest;

import java.util.List;
import tools.jackson.core.json.JsonFactory;

/** npm's {@code package.json}. An alias counts as the package behind it. */
final class PackageJson implements ManifestFormat {
  private static final List<String> SECTIONS =
      List.of("dependencies", "devDependencies", "optionalDependencies", "peerDependencies");
  private static final String ALIAS = "npm:";

  @Override
  public String ecosystem() {
    return "npm";
  }

  @Override
  public void read(String text, Declarations found) throws Unparsable {
    DocumentValue root = DocumentValue.parse(new JsonFactory(), text);
    found.own(root.get("name").text());
    for (String section : SECTIONS) {
      for (DocumentValue dependency : root.get(section).members()) {
        if (!isLocal(dependency.text())) {
          found.add(nameOf(dependency), !section.startsWith("dev"), dependency::offset);
        }
      }
    }
  }

  private static boolean isLocal(String spec) {
    return spec.startsWith("workspace:") || spec.startsWith("file:") || spec.startsWith("link:");
  }

  private static String nameOf(DocumentValue dependency) {
    String spec = dependency.text();
    if (!spec.startsWith(ALIAS) || spec.equals(ALIAS)) {
      return dependency.key();
    }
    int version = spec.indexOf('@', ALIAS.length() + 1);
    return spec.substring(ALIAS.length(), version < 0 ? spec.length() : version);
  }
}
