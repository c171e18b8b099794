package dev.cairn.sources.manifest;

import dev.cairn.sources.syntax.Unparsable;
import dev.cairn.sources.syntax.XmlElement;
import java.util.Locale;

/** NuGet's older {@code packages.config}. */
final class PackagesConfig implements ManifestFormat {

  @Override
  public String ecosystem() {
    return "nuget";
  }

  @Override
  public void read(String text, Declarations found) throws Unparsable {
    for (XmlElement item : XmlElement.parse(text).all("package")) {
      Use use = Use.runtimeIf(!item.value("developmentDependency").equalsIgnoreCase("true"));
      found.add(item.value("id").toLowerCase(Locale.ROOT), use, item::offset);
    }
  }
}
