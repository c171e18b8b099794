package dev.cairn.hosts.edit;

import dev.cairn.domain.CairnException;
import dev.cairn.files.PlainJson;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.dataformat.toml.TomlMapper;

/**
 * The table {@code [mcp_servers.cairn]}. It is found by its header and not between marker comments,
 * because Codex rewrites the file and would put its own new tables between such markers.
 */
public record TomlServer(Map<String, ?> entry) implements Edit {

  private static final String SECTION = "mcp_servers";
  private static final String TABLE = SECTION + ".cairn";
  private static final Pattern ANY_HEADER = Pattern.compile("(?m)^[ \\t]*\\[");
  private static final Pattern OWN_HEADER =
      Pattern.compile("(?m)^[ \\t]*\\[\\s*mcp_servers\\s*\\.\\s*[\"']?cairn[\"']?\\s*[.\\]]");
  private static final Pattern CONTENT_LINE = Pattern.compile("(?m)^[ \\t]*[^#\\s]");

  @Override
  public String add(String text, Map<String, String> notes) {
    String added;
    if (server(text).isMissingNode()) {
      StringBuilder table = new StringBuilder("[" + TABLE + "]");
      entry.keySet().forEach(key -> table.append('\n').append(assignment(key, entry.get(key))));
      added = LineEdits.appendParagraph(text, table.toString());
    } else if (programs(text).isEmpty()) {
      throw Refusals.foreignServer();
    } else {
      List<?> arguments = entry.get("args") instanceof List<?> wanted ? wanted : List.of();
      added = update(text, "command", entry.get("command"));
      added = update(added, "args", CairnCommands.updatedServer(words(text), arguments));
    }
    return checked(text, added);
  }

  @Override
  public String remove(String text, Map<String, String> notes) {
    if (programs(text).isEmpty()) {
      return text;
    }
    String rest = text;
    for (int start = header(OWN_HEADER, rest, 0);
        start < rest.length();
        start = header(OWN_HEADER, rest, 0)) {
      Matcher content = CONTENT_LINE.matcher(rest).region(start, tableEnd(rest, start));
      int lastLine = content.results().mapToInt(line -> line.start()).max().orElse(start);
      rest = LineEdits.removeParagraph(rest, start, lastLine);
    }
    if (!server(checked(text, rest)).isMissingNode()) {
      throw Refusals.shape(TABLE);
    }
    return rest;
  }

  @Override
  public List<String> programs(String text) {
    return CairnCommands.serverPrograms(words(text));
  }

  /** The names of all the servers in a file, as far as Codex accepts them. */
  public static List<String> namesIn(String text) {
    return parse(text).path(SECTION).propertyNames().stream()
        .filter(name -> name.matches("[\\w:@/-]+"))
        .toList();
  }

  private static List<String> words(String text) {
    JsonNode server = server(text);
    List<String> words = new ArrayList<>(List.of(server.path("command").asString("")));
    server.path("args").forEach(argument -> words.add(argument.asString("")));
    return words;
  }

  private static String update(String text, String key, @Nullable Object value) {
    if (server(text).path(key).equals(parse(assignment(key, value)).path(key))) {
      return text;
    }
    int start = header(OWN_HEADER, text, 0);
    Matcher line = Pattern.compile("(?m)^[ \\t]*" + key + "\\s*=.*").matcher(text);
    if (start == text.length() || !line.region(start, tableEnd(text, start)).find()) {
      throw Refusals.shape(TABLE);
    }
    String updated = LineEdits.splice(text, line.start(), line.end(), assignment(key, value));
    return checked(text, updated);
  }

  private static String assignment(String key, @Nullable Object value) {
    return key + " = " + PlainJson.inline(value);
  }

  private static int tableEnd(String text, int start) {
    return header(ANY_HEADER, text, LineEdits.endOf(text, start));
  }

  /** The next header, or the text's end. A look-alike in a string has no valid text before it. */
  private static int header(Pattern pattern, String text, int from) {
    Matcher header = pattern.matcher(text);
    for (int at = from; header.find(at); at = header.end()) {
      if (isValid(text.substring(0, header.start()))) {
        return header.start();
      }
    }
    return text.length();
  }

  private static String checked(String before, String after) {
    if (!isValid(after) || !withoutServer(before).equals(withoutServer(after))) {
      throw Refusals.shape(TABLE);
    }
    return after;
  }

  private static JsonNode withoutServer(String text) {
    JsonNode root = parse(text);
    if (root instanceof ObjectNode table && root.path(SECTION) instanceof ObjectNode servers) {
      servers.remove("cairn");
      if (servers.isEmpty()) {
        table.remove(SECTION);
      }
    }
    return root;
  }

  private static JsonNode server(String text) {
    return parse(text).path(SECTION).path("cairn");
  }

  private static boolean isValid(String text) {
    try {
      parse(text);
      return true;
    } catch (CairnException e) {
      return false;
    }
  }

  private static JsonNode parse(String text) {
    try {
      return TomlMapper.shared().readTree(text);
    } catch (JacksonException e) {
      throw Refusals.syntax("TOML", e.getLocation() == null ? 1 : e.getLocation().getLineNr());
    }
  }
}
