package dev.cairn.sources.manifest;

import dev.cairn.files.JsonValue;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.TokenStreamFactory;
import tools.jackson.dataformat.toml.TomlFactory;
import tools.jackson.dataformat.yaml.YAMLAnchorReplayingFactory;

/**
 * A value of a JSON, TOML or YAML document; one that is missing is empty. It is built from
 * Jackson's token stream, because starting a mapper takes longer than a whole check may.
 */
final class DocumentValue {

  private static final int MAX_TOML_DEPTH = 50;

  private final String document;
  private final @Nullable DocumentValue parent;
  private final String key;
  private final Map<String, DocumentValue> members = new LinkedHashMap<>();
  private final List<DocumentValue> items = new ArrayList<>();
  private final String text;

  /** In code points; -1 if the parser does not say. */
  private final int start;

  private DocumentValue(
      String document, @Nullable DocumentValue parent, JsonValue value, boolean positioned) {
    this.document = document;
    this.parent = parent;
    key = value.name();
    start = positioned ? value.memberStart() : -1;
    text = value.token() == JsonToken.VALUE_STRING ? value.scalar() : "";
    for (JsonValue child : value.children()) {
      if (value.token() == JsonToken.START_OBJECT) {
        members.put(child.name(), new DocumentValue(document, this, child, positioned));
      } else {
        items.add(new DocumentValue(document, this, child, positioned));
      }
    }
  }

  /** Jackson reads TOML by recursion, and its own limit on depth nearly fills a thread's stack. */
  static DocumentValue parseToml(String document) throws Unparsable {
    StreamReadConstraints shallow =
        StreamReadConstraints.builder().maxNestingDepth(MAX_TOML_DEPTH).build();
    return parse(TomlFactory.builder().streamReadConstraints(shallow).build(), document);
  }

  static DocumentValue parse(TokenStreamFactory syntax, String document) throws Unparsable {
    boolean yaml = syntax.getFormatName().equals("YAML");
    try (JsonParser parser = syntax.createParser(ObjectReadContext.empty(), document)) {
      JsonValue root = JsonValue.whole(parser).orElse(JsonValue.absent(""));
      if (root.token() != JsonToken.START_OBJECT && (root.isPresent() || !yaml)) {
        throw new Unparsable("not an object");
      }
      return new DocumentValue(document, null, root, yaml);
    } catch (JacksonException e) {
      throw new Unparsable(e);
    }
  }

  /** Aliases are replaced by what they stand for. */
  static DocumentValue parseYaml(String document) throws Unparsable {
    // The reader fails where its buffer ends inside an emoji, so that holds the whole text.
    LoadSettings settings = LoadSettings.builder().setBufferSize(document.length() + 1).build();
    return parse(YAMLAnchorReplayingFactory.builder().loadSettings(settings).build(), document);
  }

  DocumentValue get(String name) {
    DocumentValue member = members.get(name);
    return member != null
        ? member
        : new DocumentValue(document, this, JsonValue.absent(name), false);
  }

  boolean has(String name) {
    return members.containsKey(name);
  }

  Collection<DocumentValue> members() {
    return members.values();
  }

  List<DocumentValue> items() {
    return items;
  }

  String key() {
    return key;
  }

  String text() {
    return text;
  }

  /** Where the value is written. Jackson keeps no positions for TOML, so its keys are followed. */
  int offset() {
    if (parent == null) {
      return 0;
    } else if (start >= 0) {
      return document.offsetByCodePoints(0, start);
    }
    int from = parent.offset();
    String wanted = key.isEmpty() ? text : key;
    int at = wanted.isEmpty() ? -1 : document.indexOf(wanted, from);
    while (at >= 0 && !isWrittenAt(at, at + wanted.length())) {
      at = document.indexOf(wanted, at + 1);
    }
    return Math.max(at, from);
  }

  private boolean isWrittenAt(int start, int end) {
    char before = start == 0 ? '\n' : document.charAt(start - 1);
    boolean quoted = before == '"' || before == '\'';
    boolean delimited =
        quoted
            ? document.startsWith(String.valueOf(before), end)
            : !key.isEmpty() && "\n\t [.{,".indexOf(before) >= 0;
    return delimited
        && (key.isEmpty() || ":=.]".indexOf(firstVisible(quoted ? end + 1 : end)) >= 0)
        && firstVisible(document.lastIndexOf('\n', start) + 1) != '#';
  }

  private char firstVisible(int from) {
    int at = from;
    while (at < document.length() && Character.isWhitespace(document.charAt(at))) {
      at++;
    }
    return at < document.length() ? document.charAt(at) : ' ';
  }
}
