package dev.cairn.sources.syntax;

import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** An element of an XML document; one that is missing is empty. Names match in any case. */
public final class XmlElement {
  private static final int MAX_DEPTH = 200;

  private final String name;
  private final int offset;
  private final StringBuilder text = new StringBuilder();
  private final Map<String, String> attributes = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final List<XmlElement> children = new ArrayList<>();

  private XmlElement(String name, int offset) {
    this.name = name;
    this.offset = offset;
  }

  public static XmlElement parse(String text) throws Unparsable {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    factory.setProperty(XMLInputFactory.IS_REPLACING_ENTITY_REFERENCES, false);
    int start = startOfRoot(text);

    try {
      return root(
          factory.createXMLStreamReader(new StringReader(text.substring(start))), text, start);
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

  private static XmlElement root(XMLStreamReader xml, String text, int start)
      throws XMLStreamException {
    Deque<XmlElement> open = new ArrayDeque<>(List.of(new XmlElement("", 0)));
    int line = 1;
    int offset = text.lastIndexOf('\n', start) + 1;
    while (xml.hasNext()) {
      // An event's place is its end. So a tag starts where the event before it ended.
      for (; line < xml.getLocation().getLineNumber(); line++) {
        offset = Math.max(offset, text.indexOf('\n', offset) + 1);
      }
      switch (xml.next()) {
        case XMLStreamConstants.START_ELEMENT -> {
          XmlElement element = new XmlElement(xml.getLocalName(), offset);
          for (int i = 0; i < xml.getAttributeCount(); i++) {
            element.attributes.put(xml.getAttributeLocalName(i), xml.getAttributeValue(i));
          }
          open.getFirst().children.add(element);
          open.push(element);
        }
        case XMLStreamConstants.CHARACTERS -> open.getFirst().text.append(xml.getText());
        case XMLStreamConstants.END_ELEMENT -> open.pop();
        default -> {}
      }
      if (open.size() > MAX_DEPTH) {
        throw new XMLStreamException("nested too deeply");
      }
    }
    return open.getFirst().children.get(0);
  }

  public String name() {
    return name;
  }

  public String text() {
    return text.toString().strip();
  }

  public List<XmlElement> children() {
    return children;
  }

  public List<XmlElement> all(String wanted) {
    return children.stream().filter(child -> child.name.equalsIgnoreCase(wanted)).toList();
  }

  /** Those of that name at any depth, in the order of the text. */
  public List<XmlElement> below(String wanted) {
    List<XmlElement> found = new ArrayList<>();
    for (XmlElement child : children) {
      found.addAll(child.name.equalsIgnoreCase(wanted) ? List.of(child) : child.below(wanted));
    }
    return found;
  }

  public XmlElement first(String wanted) {
    List<XmlElement> all = all(wanted);
    return all.isEmpty() ? new XmlElement(wanted, offset) : all.get(0);
  }

  /** The attribute of that name, else the text of the first such child. */
  public String value(String wanted) {
    return attributes.containsKey(wanted) ? attributes.get(wanted).strip() : first(wanted).text();
  }

  /** Where the element's line starts in the document. */
  public int offset() {
    return offset;
  }
}
