package dev.cairn.hosts.edit;

import dev.cairn.files.JsonValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Cairn's entry among the MCP servers of a JSON file. An update changes only how it is started, so
 * what a user added to the entry stays.
 *
 * @param section the key that holds the servers
 */
public record JsonServer(String section, Map<String, ?> entry) implements Edit {

  private static final List<String> START = List.of("command", "args");

  @Override
  public String open(String text) {
    return JsonText.open(text, "{}");
  }

  @Override
  public String add(String text, Map<String, String> notes) {
    JsonText json = new JsonText(text, notes);
    if (json.at(path()).isEmpty()) {
      json.put(path(), entry);
    } else if (programs(text).isEmpty()) {
      throw Refusals.foreignServer();
    } else {
      START.forEach(key -> update(json, key));
    }
    return json.text();
  }

  @Override
  public String remove(String text, Map<String, String> notes) {
    JsonText json = new JsonText(text, notes);
    if (!programs(text).isEmpty()) {
      json.remove(path());
    }
    return json.text();
  }

  @Override
  public List<String> programs(String text) {
    List<String> words = new ArrayList<>();
    Optional<JsonValue> server = new JsonText(text, Map.of()).at(path());
    for (String key : START) {
      server.flatMap(found -> found.get(key)).ifPresent(value -> words.addAll(value.words()));
    }
    return CairnCommands.serverPrograms(words);
  }

  private void update(JsonText json, String key) {
    Object wanted = entry.get(key);
    JsonValue old = json.at(JsonText.below(path(), key)).orElse(null);
    if (wanted != null && old != null) {
      List<?> words =
          wanted instanceof List<?> list
              ? CairnCommands.updatedServer(old.words(), list)
              : List.of(wanted);
      if (!old.words().equals(words)) {
        json.replace(old, wanted instanceof List ? words : wanted);
      }
    }
  }

  private List<String> path() {
    return List.of(section, "cairn");
  }
}
