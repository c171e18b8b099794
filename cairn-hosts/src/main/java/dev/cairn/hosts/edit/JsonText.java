package dev.cairn.hosts.edit;

import dev.cairn.files.JsonValue;
import dev.cairn.files.PlainJson;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import tools.jackson.core.JsonToken;

/**
 * Changes JSON in place, in the text's own style. A path is a list of keys and array indices from
 * the root.
 */
final class JsonText {

  private static final Pattern GAP_PIECE =
      Pattern.compile("//[^\\r\\n]*|/\\*.*?\\*/|,", Pattern.DOTALL);
  private static final Pattern FIRST_INDENT = Pattern.compile("\\n([ \\t]+)\"");

  private final Map<String, String> notes;
  private String text;

  JsonText(String text, Map<String, String> notes) {
    this.text = text;
    this.notes = notes;
  }

  /** The text, with {@code emptyRoot} appended if it has no value yet. */
  static String open(String text, String emptyRoot) {
    return JsonValue.parse(text).isPresent() ? text : LineEdits.appendParagraph(text, emptyRoot);
  }

  static List<Object> below(List<?> path, Object... steps) {
    List<Object> longer = new ArrayList<>(path);
    longer.addAll(List.of(steps));
    return longer;
  }

  String text() {
    return text;
  }

  Optional<JsonValue> at(List<?> path) {
    Optional<JsonValue> value = JsonValue.parse(text);
    for (Object step : path) {
      value =
          step instanceof Integer index
              ? value.map(array -> array.children().get(index))
              : value.flatMap(object -> object.get(step.toString()));
    }
    return value;
  }

  /** Adds the member at {@code path}, and the objects above it that are missing. */
  void put(List<?> path, Object value) {
    String key = path.get(path.size() - 1).toString();
    List<?> parent = parentOf(path);
    if (at(parent).isEmpty()) {
      put(parent, Map.of(key, value));
    } else {
      insert(parent, JsonToken.START_OBJECT, PlainJson.inline(key) + ": ", value);
    }
  }

  /** Adds a last item to the array at {@code path}, which may be missing. */
  void append(List<?> path, Object item) {
    if (at(path).isEmpty()) {
      put(path, List.of(item));
    } else {
      insert(path, JsonToken.START_ARRAY, "", item);
    }
  }

  void replace(JsonValue old, Object value) {
    splice(old.start(), old.end(), PlainJson.inline(value));
  }

  /** Removes a value, and the containers that held nothing else and were not there before. */
  void remove(List<?> path) {
    List<?> parentPath = parentOf(path);
    cut(at(parentPath).orElseThrow(), at(path).orElseThrow());
    JsonValue parent = at(parentPath).orElseThrow();
    if (inside(parent).isBlank()) {
      String earlier = notes.remove(noteKey(parentPath));
      if (earlier != null || parentPath.isEmpty()) {
        splice(parent.start() + 1, parent.end() - 1, Objects.requireNonNullElse(earlier, ""));
      } else {
        remove(parentPath);
      }
    }
  }

  private void insert(List<?> path, JsonToken kind, String label, Object value) {
    JsonValue container = at(path).orElseThrow();
    if (container.token() != kind) {
      throw Refusals.shape(noteKey(path));
    }
    if (inside(container).isBlank()) {
      fill(path, container, label, value);
      return;
    }
    List<JsonValue> members = container.children();
    String member = " " + label + PlainJson.inline(value);
    if (inside(container).contains("\n")) {
      String newline = LineEdits.ending(text) + memberIndent(container);
      member = newline + label + PlainJson.indented(value, newline, step());
    }
    int end = container.start() + 1 + inside(container).stripTrailing().length();
    if (members.isEmpty()) {
      splice(end, end, member);
      return;
    }
    int lastEnd = members.get(members.size() - 1).end();
    if (comma(lastEnd, end) >= 0) {
      splice(end, end, member + ",");
    } else {
      splice(lastEnd, end, "," + text.substring(lastEnd, end) + member);
    }
  }

  private void fill(List<?> path, JsonValue empty, String label, Object value) {
    if (!path.isEmpty() || !inside(empty).isEmpty()) {
      notes.put(noteKey(path), inside(empty));
    }
    String member = label + PlainJson.inline(value);
    if (path.isEmpty() || inside(at(parentOf(path)).orElseThrow()).contains("\n")) {
      String outer = LineEdits.ending(text) + LineEdits.indentAt(text, empty.start());
      String newline = outer + step();
      member = newline + label + PlainJson.indented(value, newline, step()) + outer;
    }
    splice(empty.start() + 1, empty.end() - 1, member);
  }

  /** Takes a member out with the space before it and one comma, and leaves every comment. */
  private void cut(JsonValue parent, JsonValue member) {
    List<JsonValue> members = parent.children();
    int index = members.indexOf(member);
    int gapStart = index == 0 ? parent.start() + 1 : members.get(index - 1).end();
    int gapEnd = index + 1 < members.size() ? members.get(index + 1).memberStart() : parent.end();
    int commaAfter = comma(member.end(), gapEnd);
    int commaBefore = comma(gapStart, member.memberStart());
    if (commaAfter >= 0) {
      splice(commaAfter, commaAfter + 1, "");
    }
    String gap = text.substring(gapStart, member.memberStart());
    boolean lineGoesOn =
        !text.substring(member.end(), LineEdits.endOf(text, member.end())).isBlank();
    String kept = lineGoesOn && endsInLineComment(gap) ? gap : gap.stripTrailing();
    splice(gapStart, member.end(), kept);
    if (commaAfter < 0 && commaBefore >= 0) {
      splice(commaBefore, commaBefore + 1, "");
    }
  }

  private int comma(int from, int to) {
    Matcher piece = GAP_PIECE.matcher(text).region(from, to);
    while (piece.find()) {
      if (piece.group().equals(",")) {
        return piece.start();
      }
    }
    return -1;
  }

  private static boolean endsInLineComment(String gap) {
    return GAP_PIECE
        .matcher(gap)
        .results()
        .reduce((first, last) -> last)
        .filter(piece -> piece.group().startsWith("//"))
        .isPresent();
  }

  private String memberIndent(JsonValue container) {
    return container.children().stream()
        .map(JsonValue::memberStart)
        .filter(start -> LineEdits.startOf(text, start) > container.start())
        .findFirst()
        .map(start -> LineEdits.indentAt(text, start))
        .orElseGet(() -> LineEdits.indentAt(text, container.start()) + step());
  }

  private String step() {
    Matcher indent = FIRST_INDENT.matcher(text);
    return indent.find() ? indent.group(1) : "  ";
  }

  private String inside(JsonValue container) {
    return text.substring(container.start() + 1, container.end() - 1);
  }

  private void splice(int start, int end, String replacement) {
    text = LineEdits.splice(text, start, end, replacement);
  }

  private static List<?> parentOf(List<?> path) {
    return path.subList(0, path.size() - 1);
  }

  private static String noteKey(List<?> path) {
    return path.stream().map(String::valueOf).collect(Collectors.joining("/", "/", ""));
  }
}
