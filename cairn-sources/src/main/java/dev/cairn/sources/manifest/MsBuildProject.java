package dev.cairn.sources.manifest;

import dev.cairn.sources.syntax.Unparsable;
import dev.cairn.sources.syntax.XmlElement;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A .NET project, or a file that projects import. NuGet ignores the case of a name. An item that
 * only updates or removes others declares nothing.
 */
final class MsBuildProject implements ManifestFormat {
  private static final Pattern ID = Pattern.compile("[\\w.-]++");

  private final String fileName;

  MsBuildProject(String fileName) {
    this.fileName = fileName;
  }

  @Override
  public String ecosystem() {
    return "nuget";
  }

  @Override
  public void read(String text, Declarations found) throws Unparsable {
    boolean imported = !fileName.endsWith("proj");
    if (imported && !text.stripLeading().startsWith("<")) {
      return; // Other programs have .props files too.
    }
    XmlElement project = XmlElement.parse(text);
    BuildProperties properties = new BuildProperties(project.below("PropertyGroup"));
    if (!imported) {
      String id = properties.get("PackageId");
      String name = id.isEmpty() ? fileName.substring(0, fileName.lastIndexOf('.')) : id;
      found.own(name.toLowerCase(Locale.ROOT));
    }
    for (XmlElement group : project.below("ItemGroup")) {
      for (XmlElement item : group.children()) {
        Optional<Use> use = useOf(item, properties);
        for (String name : properties.resolve(item.value("Include")).split(";", -1)) {
          if (use.isPresent() && ID.matcher(name.strip()).matches()) {
            found.add(name.strip().toLowerCase(Locale.ROOT), use.get(), item::offset);
          }
        }
      }
    }
  }

  /** A central version is there to be referred to, unless the file also pins what others bring. */
  private static Optional<Use> useOf(XmlElement item, BuildProperties properties) {
    boolean tooling =
        item.value("PrivateAssets").equalsIgnoreCase("all")
            || properties.get("IsTestProject").equalsIgnoreCase("true");
    boolean pins =
        properties.get("CentralPackageTransitivePinningEnabled").equalsIgnoreCase("true");
    return switch (item.name().toLowerCase(Locale.ROOT)) {
      case "packagereference" -> Optional.of(Use.runtimeIf(!tooling));
      case "packageversion" -> Optional.of(pins ? Use.CONSTRAINT : Use.RUNTIME);
      case "globalpackagereference", "packagedownload", "dotnetclitoolreference" ->
          Optional.of(Use.TOOLING);
      default -> Optional.empty();
    };
  }
}
