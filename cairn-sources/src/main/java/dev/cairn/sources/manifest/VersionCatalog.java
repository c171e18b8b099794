package dev.cairn.sources.manifest;

import dev.cairn.sources.syntax.DocumentValue;
import dev.cairn.sources.syntax.Unparsable;

/** The libraries of a Gradle version catalog. */
final class VersionCatalog implements ManifestFormat {
  @Override
  public String ecosystem() {
    return "maven";
  }

  @Override
  public void read(String text, Declarations found) throws Unparsable {
    for (DocumentValue library : DocumentValue.parseToml(text).get("libraries").members()) {
      String name = nameOf(library);
      Use use = library.key().contains("Plugin") ? Use.INCIDENTAL : Use.ofGroup(library.key());
      found.add(name, GradleScript.unlessPlugin(name, use), library::offset);
    }
  }

  @Override
  public void readMentions(String text, Declarations found) throws Unparsable {
    for (DocumentValue version : DocumentValue.parseToml(text).get("versions").members()) {
      found.mention(version.key(), "", version::offset);
    }
  }

  private static String nameOf(DocumentValue library) throws Unparsable {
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
