package dev.cairn.sources.manifest;

import dev.cairn.domain.text.internal.Lists;
import dev.cairn.sources.syntax.Unparsable;
import dev.cairn.sources.syntax.XmlElement;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import java.util.regex.Pattern;

/** Maven's {@code pom.xml}, with its profiles. */
final class PomXml implements ManifestFormat {
  private static final Pattern OWN_GROUP =
      Pattern.compile("\\$\\{(?:project\\.|pom\\.)?(?:parent\\.)?groupId}");
  private static final List<String> COORDINATES = List.of("groupId", "artifactId", "version");
  private static final Pattern VERSION_AFFIX =
      Pattern.compile("^version[.-]|[.-]version$|Version$");

  @Override
  public String ecosystem() {
    return "maven";
  }

  @Override
  public void read(String text, Declarations found) throws Unparsable {
    XmlElement project = XmlElement.parse(text);
    String group = project.value("groupId");
    group = group.isEmpty() ? project.first("parent").value("groupId") : group;
    found.own(group + ":" + project.value("artifactId"));

    List<XmlElement> scopes = new ArrayList<>(List.of(project));
    scopes.addAll(project.first("profiles").all("profile"));
    for (XmlElement scope : scopes) {
      BuildProperties properties =
          new BuildProperties(List.of(project.first("properties"), scope.first("properties")));
      artifacts(scope).forEach((artifact, use) -> add(artifact, use, properties, found));
    }
  }

  /** A comment may stand at an element, or at any of those that spell its coordinates. */
  @Override
  public void readMentions(String text, Declarations found) throws Unparsable {
    XmlElement project = XmlElement.parse(text);
    for (XmlElement property : project.first("properties").children()) {
      String name = VERSION_AFFIX.matcher(property.name()).replaceFirst("");
      if (!name.equals(property.name())) {
        String statement = "sets " + property.name() + " to " + property.text();
        found.mention(name, statement, property::offset);
      }
    }
    for (XmlElement used : Lists.concat(project.below("dependency"), project.below("plugin"))) {
      String statement = ("declares " + coordinates(used) + " " + used.value("version")).strip();
      // What stands over a plugin only tells what it does.
      boolean plugin = used.name().equals("plugin");
      for (XmlElement place : Lists.filter(placesOf(used), it -> !(plugin && it.equals(used)))) {
        found.mention(coordinates(used), statement, place::offset);
      }
      for (XmlElement list : used.all("exclusions")) {
        for (XmlElement excluded : list.children()) {
          String exclusion = "excludes " + coordinates(excluded) + " from " + coordinates(used);
          for (XmlElement place : Lists.concat(List.of(list), placesOf(excluded))) {
            found.overrule(coordinates(excluded), exclusion, place::offset);
          }
        }
      }
    }
  }

  private static List<XmlElement> placesOf(XmlElement artifact) {
    return Lists.concat(
        List.of(artifact),
        Lists.filter(artifact.children(), it -> COORDINATES.contains(it.name())));
  }

  private static String coordinates(XmlElement artifact) {
    String group = artifact.value("groupId");
    return (group.isEmpty() || group.contains("$") ? "" : group + ":")
        + artifact.value("artifactId");
  }

  private static Map<XmlElement, Use> artifacts(XmlElement scope) {
    Map<XmlElement, Use> artifacts = new LinkedHashMap<>();
    for (XmlElement list : scope.all("dependencies")) {
      for (XmlElement used : list.all("dependency")) {
        artifacts.put(used, Use.runtimeIf(!used.value("scope").equals("test")));
      }
    }
    for (XmlElement managed : scope.first("dependencyManagement").below("dependency")) {
      Use use =
          switch (managed.value("scope")) {
            case "import" -> Use.RUNTIME; // a bill of materials is fetched
            case "test" -> Use.TEST_CONSTRAINT;
            default -> Use.CONSTRAINT;
          };
      artifacts.put(managed, use);
    }
    XmlElement build = scope.first("build");
    List<XmlElement> ofBuild = new ArrayList<>(build.first("extensions").children());
    for (XmlElement plugin : build.first("plugins").children()) {
      ofBuild.add(plugin);
      ofBuild.addAll(plugin.first("dependencies").children());
      plugin.below("annotationProcessorPaths").forEach(paths -> ofBuild.addAll(paths.children()));
    }
    ofBuild.forEach(artifact -> artifacts.put(artifact, Use.INCIDENTAL));
    return artifacts;
  }

  private static void add(
      XmlElement artifact, Use use, BuildProperties properties, Declarations found) {
    String group = properties.resolve(artifact.value("groupId"));
    String name = properties.resolve(artifact.value("artifactId"));
    IntSupplier offset = () -> artifact.first("artifactId").offset();
    if (!name.isEmpty() && !name.contains("$") && !OWN_GROUP.matcher(group).lookingAt()) {
      found.addArtifact(group, name, use, offset);
    }
  }
}
