package dev.cairn.hosts.edit;

import dev.cairn.domain.CairnException;
import dev.cairn.files.PlainJson;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.composer.Composer;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.nodes.Tag;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/**
 * Changes one list of a YAML text in place. Nodes are located but never constructed, so a host's
 * own tags do no harm.
 *
 * @param key the top-level key of the list, or empty if the list is the whole document
 */
record YamlList(String text, String key) {
  private static final int MAX_DEPTH = 100;

  /** A lone scalar counts as a list of one. */
  List<Node> items() {
    return value()
        .filter(node -> !node.getTag().equals(Tag.NULL))
        .map(node -> node instanceof SequenceNode list ? list.getValue() : List.of(node))
        .orElse(List.of());
  }

  /** Adds a first item: unlike the end of the last one, that place is never in doubt. */
  YamlList prepend(Object item, Map<String, String> notes) {
    String literal = PlainJson.inline(item);
    Optional<Node> value = value();
    if (value.isEmpty()) {
      String head = key.isEmpty() ? "" : key + ":\n  ";
      return with(LineEdits.appendParagraph(text, head + "- " + literal));
    }
    int start = start(value.get());
    if (value.get() instanceof ScalarNode scalar && scalar.getAnchor().isEmpty()) {
      return asList(scalar, notes).prepend(item, notes);
    } else if (text.startsWith("[", start)) {
      String separator = items().isEmpty() ? "" : ", ";
      return with(LineEdits.splice(text, start + 1, start + 1, literal + separator));
    } else if (value.get() instanceof SequenceNode && text.startsWith("-", start)) {
      String newline = LineEdits.ending(text) + LineEdits.indentAt(text, start);
      return with(LineEdits.splice(text, start, start, "- " + literal + newline));
    }
    throw Refusals.shape("/" + key);
  }

  YamlList remove(int index, Map<String, String> notes) {
    List<Node> items = items();
    Node item = items.get(index);
    Node list = value().orElseThrow();
    if (text.startsWith("[", start(list))) {
      String rest = text.substring(end(item)).replaceFirst("^\\s*, ?", "");
      return with(text.substring(0, start(item)) + rest).asBefore(notes);
    }
    int last = lastOffset(item);
    if (items.size() > 1) {
      return with(LineEdits.remove(text, start(item), last));
    }
    int first = start(key.isEmpty() ? list : member().orElseThrow().getKeyNode());
    return with(LineEdits.removeParagraph(text, first, last));
  }

  /** The values of the scalars in a node, keys included, in the order of the text. */
  static List<String> scalars(Node node) {
    if (node instanceof ScalarNode scalar) {
      return List.of(scalar.getValue());
    }
    return children(node).stream().flatMap(child -> scalars(child).stream()).toList();
  }

  private YamlList asList(ScalarNode scalar, Map<String, String> notes) {
    if (key.isEmpty() && !items().isEmpty()) {
      throw Refusals.shape("/");
    }
    String before = text.substring(start(scalar), end(scalar));
    String after =
        (before.isEmpty() ? " " : "")
            + PlainJson.inline(items().isEmpty() ? List.of() : scalars(scalar));
    notes.put("/" + key + " before", before);
    notes.put("/" + key + " after", after);
    return with(LineEdits.splice(text, start(scalar), end(scalar), after));
  }

  /** Undoes {@link #asList} once the list holds only what the scalar did. */
  private YamlList asBefore(Map<String, String> notes) {
    String after = notes.get("/" + key + " after");
    int end = end(value().orElseThrow());
    if (after == null || !text.startsWith(after, end - after.length())) {
      return this;
    }
    notes.remove("/" + key + " after");
    String before = Objects.requireNonNullElse(notes.remove("/" + key + " before"), after);
    return with(LineEdits.splice(text, end - after.length(), end, before));
  }

  private YamlList with(String changed) {
    YamlList list = new YamlList(changed, key);
    try {
      list.root();
    } catch (CairnException e) {
      throw Refusals.shape("/" + key);
    }
    return list;
  }

  private Optional<Node> value() {
    return key.isEmpty() ? root() : member().map(NodeTuple::getValueNode);
  }

  private Optional<NodeTuple> member() {
    if (root().orElse(null) instanceof MappingNode mapping) {
      return mapping.getValue().stream()
          .filter(member -> scalars(member.getKeyNode()).equals(List.of(key)))
          .reduce((first, last) -> last);
    }
    return Optional.empty();
  }

  private Optional<Node> root() {
    try {
      // The reader fails where its buffer ends inside an emoji, so that holds the whole text.
      LoadSettings settings = LoadSettings.builder().setBufferSize(text.length() + 1).build();
      refuseDeepNesting(new ParserImpl(settings, new StreamReader(settings, text)));
      return new Composer(settings, new ParserImpl(settings, new StreamReader(settings, text)))
          .getSingleNode();
    } catch (MarkedYamlEngineException e) {
      throw Refusals.syntax("YAML", e.getProblemMark().map(Mark::getLine).orElse(0) + 1);
    } catch (YamlEngineException e) {
      throw Refusals.syntax("YAML", 1);
    }
  }

  /** The composer recurses, and has no limit of its own. */
  private void refuseDeepNesting(Iterator<Event> events) {
    for (int depth = 0; events.hasNext(); ) {
      Event event = events.next();
      depth +=
          event instanceof CollectionStartEvent ? 1 : event instanceof CollectionEndEvent ? -1 : 0;
      if (depth > MAX_DEPTH) {
        throw Refusals.shape("/" + key);
      }
    }
  }

  private static List<Node> children(Node node) {
    if (node.isRecursive()) {
      return List.of();
    } else if (node instanceof MappingNode mapping) {
      return mapping.getValue().stream()
          .flatMap(member -> Stream.of(member.getKeyNode(), member.getValueNode()))
          .toList();
    }
    return node instanceof SequenceNode list ? list.getValue() : List.of();
  }

  /** The last character of a node. A block's own end mark lies beyond the comments after it. */
  private int lastOffset(Node node) {
    List<Node> children = children(node);
    boolean bracketed = text.startsWith("[", start(node)) || text.startsWith("{", start(node));
    return bracketed || children.isEmpty()
        ? end(node) - 1
        : lastOffset(children.get(children.size() - 1));
  }

  private int start(Node node) {
    return text.offsetByCodePoints(0, node.getStartMark().orElseThrow().getIndex());
  }

  private int end(Node node) {
    return text.offsetByCodePoints(0, node.getEndMark().orElseThrow().getIndex());
  }
}
