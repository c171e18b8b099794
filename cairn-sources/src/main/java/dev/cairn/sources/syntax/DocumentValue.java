package dev.cairn.sources.syntax;

import dev.cairn.domain.text.internal.Lists;
import dev.cairn.files.JsonValue;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.TokenStreamFactory;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.dataformat.toml.TomlFactory;
import tools.jackson.dataformat.yaml.YAMLAnchorReplayingFactory;

/**
 * A value of a JSON, TOML, YAML or JavaScript document; one that is missing is empty. It is built
 * from Jackson's token stream, because starting a mapper takes longer than a whole check may.
 */
public final class DocumentValue {

  private static final int MAX_TOML_DEPTH = 50;

  private final String document;
  private final @Nullable DocumentValue parent;
  private final String key;
  private final Map<String, DocumentValue> members = new LinkedHashMap<>();
  private final List<DocumentValue> items = new ArrayList<>();
  private final String text;
  private final String scalar;

  /** Null if the parser does not say where values start. */
  private final @Nullable IntSupplier start;

  private DocumentValue(
      String document,
      @Nullable DocumentValue parent,
      JsonValue value,
      @Nullable IntUnaryOperator toOffset) {
    this.document = document;
    this.parent = parent;
    key = value.name();
    start = toOffset == null ? null : () -> toOffset.applyAsInt(value.memberStart());
    scalar = value.scalar();
    text = value.token() == JsonToken.VALUE_STRING ? value.scalar() : "";
    for (JsonValue child : value.children()) {
      if (value.token() == JsonToken.START_OBJECT) {
        members.put(child.name(), new DocumentValue(document, this, child, toOffset));
      } else {
        items.add(new DocumentValue(document, this, child, toOffset));
      }
    }
  }

  /** Jackson reads TOML by recursion, and its own limit on depth nearly fills a thread's stack. */
  public static DocumentValue parseToml(String document) throws Unparsable {
    StreamReadConstraints shallow =
        StreamReadConstraints.builder().maxNestingDepth(MAX_TOML_DEPTH).build();
    return parse(TomlFactory.builder().streamReadConstraints(shallow).build(), document);
  }

  public static DocumentValue parseJson(String document) throws Unparsable {
    return parse(new JsonFactory(), document);
  }

  private static DocumentValue parse(TokenStreamFactory syntax, String document) throws Unparsable {
    boolean yaml = syntax.getFormatName().equals("YAML");
    try (JsonParser parser = syntax.createParser(ObjectReadContext.empty(), document)) {
      JsonValue root = JsonValue.whole(parser).orElse(JsonValue.absent(""));
      if (root.token() != JsonToken.START_OBJECT && (root.isPresent() || !yaml)) {
        throw new Unparsable("not an object");
      }
      return new DocumentValue(document, null, root, yaml ? fromCodePoints(document) : null);
    } catch (JacksonException e) {
      throw new Unparsable(e);
    }
  }

  private static IntUnaryOperator fromCodePoints(String document) {
    boolean same = document.codePointCount(0, document.length()) == document.length();
    return start -> same ? start : document.offsetByCodePoints(0, start);
  }

  /** Aliases are replaced by what they stand for. */
  public static DocumentValue parseYaml(String document) throws Unparsable {
    // The reader fails where its buffer ends inside an emoji, so that holds the whole text.
    LoadSettings settings = LoadSettings.builder().setBufferSize(document.length() + 1).build();
    return parse(YAMLAnchorReplayingFactory.builder().loadSettings(settings).build(), document);
  }

  /** What a JavaScript or TypeScript module exports, or the value of JSON in any dialect. */
  public static DocumentValue parseScript(String document) throws Unparsable {
    return new DocumentValue(document, null, ScriptLiterals.exportOf(document), start -> start);
  }

  public DocumentValue get(String name) {
    DocumentValue member = members.get(name);
    return member != null
        ? member
        : new DocumentValue(document, this, JsonValue.absent(name), null);
  }

  public boolean has(String name) {
    return members.containsKey(name);
  }

  public Collection<DocumentValue> members() {
    return members.values();
  }

  public List<DocumentValue> items() {
    return items;
  }

  public String key() {
    return key;
  }

  public String text() {
    return text;
  }

  /** As {@link #text}, and the spelling of a number or a truth value too. */
  public String scalar() {
    return scalar;
  }

  /** The scalars of a list, or a scalar as a list of one. */
  public List<String> scalars() {
    return Lists.filter(
        items.isEmpty() ? List.of(scalar) : Lists.map(items, item -> item.scalar),
        each -> !each.isEmpty());
  }

  /** The member with the first of these names that there is; else this value itself. */
  public DocumentValue memberOrSelf(String... names) {
    return Lists.find(List.of(names), this::has).map(this::get).orElse(this);
  }

  /** Where the value is written. Jackson keeps no positions for TOML, so its keys are followed. */
  public int offset() {
    if (parent == null) {
      return 0;
    } else if (start != null) {
      return start.getAsInt();
    }
    int from = parent.offset();
    // The tables of a list have the same keys, so their strings tell them apart.
    boolean inList = parent.parent != null && parent.key.isEmpty();
    boolean byKey = !key.isEmpty() && (!inList || text.isEmpty());
    String wanted = byKey ? key : text;
    int at = wanted.isEmpty() ? -1 : document.indexOf(wanted, from);
    while (at >= 0 && !isWrittenAt(at, at + wanted.length(), byKey)) {
      at = document.indexOf(wanted, at + 1);
    }
    return Math.max(at, from);
  }

  private boolean isWrittenAt(int start, int end, boolean asKey) {
    char before = start == 0 ? '\n' : document.charAt(start - 1);
    boolean quoted = before == '"' || before == '\'';
    boolean delimited =
        quoted
            ? document.startsWith(String.valueOf(before), end)
            : asKey && "\n\t [.{,".indexOf(before) >= 0;
    return delimited
        && (!asKey || ":=.]".indexOf(firstVisible(quoted ? end + 1 : end)) >= 0)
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
