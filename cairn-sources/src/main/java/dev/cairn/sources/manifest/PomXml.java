package dev.cairn.sources.manifest;

import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Maven's {@code pom.xml}. Managed libraries count as declared; those of plugins do not. */
final class PomXml implements ManifestFormat {
  private static final Pattern PROPERTY = Pattern.compile("\\$\\{([^${}]++)}");

  @Override
  public String ecosystem() {
    return "maven";
  }

  @Override
  public void read(String text, Declarations found) throws Unparsable {
    Element project = parse(text);
    String group = project.textOf("groupId");
    group = group.isEmpty() ? project.first("parent").textOf("groupId") : group;
    found.own(group + ":" + project.textOf("artifactId"));
    Map<String, String> properties = new HashMap<>();
    for (Element property : project.first("properties").children) {
      properties.put(property.name, property.text.toString().strip());
    }
    for (Element dependency : dependencies(project)) {
      String written = dependency.textOf("groupId") + ":" + dependency.textOf("artifactId");
      String name = resolve(written, properties);
      if (!name.contains("$")) { // Sibling modules, through ${project.groupId}, end here too.
        int line = dependency.first("artifactId").line;
        boolean runtime = !dependency.textOf("scope").equals("test");
        found.add(name, runtime, () -> offsetOf(line, text));
      }
    }
  }

  private static List<Element> dependencies(Element project) {
    List<Element> scopes = new ArrayList<>(List.of(project));
    scopes.addAll(project.first("profiles").all("profile"));
    List<Element> dependencies = new ArrayList<>();
    for (Element scope : scopes) {
      for (Element owner : List.of(scope, scope.first("dependencyManagement"))) {
        owner.all("dependencies").forEach(list -> dependencies.addAll(list.all("dependency")));
      }
    }
    return dependencies;
  }

  private static String resolve(String name, Map<String, String> properties) {
    return PROPERTY
        .matcher(name)
        .replaceAll(use -> Matcher.quoteReplacement(properties.getOrDefault(use.group(1), "$")));
  }

  private static int offsetOf(int line, String text) {
    int offset = 0;
    for (int passed = 1; passed < line; passed++) {
      offset = text.indexOf('\n', offset) + 1;
    }
    return offset;
  }

  private static Element parse(String text) throws Unparsable {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    factory.setProperty(XMLInputFactory.IS_REPLACING_ENTITY_REFERENCES, false);
    int start = startOfRoot(text);
    int skipped = (int) text.chars().limit(start).filter(c -> c == '\n').count();
    try {
      return root(factory.createXMLStreamReader(new StringReader(text.substring(start))), skipped);
    } catch (XMLStreamException e) {
      throw new Unparsable(e);
    }
  }

  /** The prolog is passed over: on a damaged DTD, the JDK's parser crashes or writes to stderr. */
  private static int startOfRoot(String text) throws Unparsable {
    int at = text.indexOf('<');
    while (text.startsWith("<!", at) || text.startsWith("<?", at)) {
      int end = text.startsWith("<!--", at) ? text.indexOf("-->", at) : at + 1;
      at = end < 0 ? end : text.indexOf('<', end);
    }
    if (at < 0) {
      throw new Unparsable("no element");
    }
    return at;
  }

  private static Element root(XMLStreamReader xml, int skippedLines) throws XMLStreamException {
    Deque<Element> open = new ArrayDeque<>(List.of(new Element("", 1)));
    while (xml.hasNext()) {
      switch (xml.next()) {
        case XMLStreamConstants.START_ELEMENT -> {
          int line = xml.getLocation().getLineNumber() + skippedLines;
          Element element = new Element(xml.getLocalName(), line);
          open.getFirst().children.add(element);
          open.push(element);
        }
        case XMLStreamConstants.CHARACTERS -> open.getFirst().text.append(xml.getText());
        case XMLStreamConstants.END_ELEMENT -> open.pop();
        default -> {}
      }
    }
    return open.getFirst().children.get(0);
  }

  private static final class Element {
    final String name;
    final int line;
    final StringBuilder text = new StringBuilder();
    final List<Element> children = new ArrayList<>();

    Element(String name, int line) {
      this.name = name;
      this.line = line;
    }

    List<Element> all(String wanted) {
      return children.stream().filter(child -> child.name.equals(wanted)).toList();
    }

    /** The first such child, or an empty element. */
    Element first(String wanted) {
      List<Element> all = all(wanted);
      return all.isEmpty() ? new Element(wanted, line) : all.get(0);
    }

    String textOf(String child) {
      return first(child).text.toString().strip();
    }
  }
}
