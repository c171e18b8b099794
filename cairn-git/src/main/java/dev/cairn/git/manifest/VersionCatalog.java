package dev.cairn.git.manifest;

/** The libraries of a Gradle version catalog. */
final class VersionCatalog implements Format {
  @Override
  public String ecosystem() {
    return "maven";
  }

  @Override
  public void read(String text, Declarations found) throws Unparsable {
    for (Node library : Node.parseToml(text).get("libraries").members()) {
      String name = nameOf(library);
      if (!library.key().contains("Plugin") && !GradleScript.isPlugin(name)) {
        found.add(name, !Manifests.namesTooling(library.key()), library::offset);
      }
    }
  }

  private static String nameOf(Node library) throws Unparsable {
    if (library.has("group") && library.has("name")) {
      return library.get("group").text() + ":" + library.get("name").text();
    }
    String[] parts =
        (library.has("module") ? library.get("module") : library).text().split(":", -1);
    if (parts.length < 2) {
      throw new Unparsable("a library without coordinates");
    }
    return parts[0] + ":" + parts[1];
  }
}
