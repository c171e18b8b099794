package dev.cairn.hosts.edit;

import dev.cairn.files.JsonValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Cairn's handler under each of some events in a JSON file.
 *
 * @param emptyRoot what a file without hooks holds
 * @param section the path of the object whose keys are the events
 * @param tools for each event, the kinds of tool that it is limited to, each as {@code a|b}
 * @param item makes the item of an event's array from a matcher and a command: a handler, or a
 *     group that holds one
 */
public record JsonHooks(
    String emptyRoot,
    List<String> section,
    Map<String, List<String>> tools,
    BiFunction<String, String, Object> item,
    String command)
    implements Edit {

  @Override
  public String open(String text) {
    return JsonText.open(text, emptyRoot);
  }

  /**
   * A new handler is started as the user has the others start, with their variables and options.
   */
  @Override
  public String add(String text, Map<String, String> notes) {
    JsonText json = new JsonText(text, notes);
    String usual = all(json).findFirst().map(this::updated).orElse(command);
    for (String event : tools.keySet()) {
      for (int i = 0; i < find(json, event).size(); i++) {
        Handler handler = find(json, event).get(i);
        if (!updated(handler).equals(handler.command().scalar())) {
          json.replace(handler.command(), updated(handler));
        }
      }
      cover(json, event, usual);
    }
    return json.text();
  }

  @Override
  public String remove(String text, Map<String, String> notes) {
    JsonText json = new JsonText(text, notes);
    for (String event : tools.keySet()) {
      for (var left = find(json, event); !left.isEmpty(); left = find(json, event)) {
        json.remove(left.get(left.size() - 1).path());
      }
    }
    return json.text();
  }

  @Override
  public List<String> programs(String text) {
    return all(new JsonText(text, Map.of()))
        .flatMap(handler -> CairnCommands.hookProgram(handler.command().scalar()).stream())
        .distinct()
        .toList();
  }

  /**
   * Adds the kinds of tool that no handler is run for. The tools that a user chose of a kind stay,
   * and so does the matcher of a group that holds someone else's handler too.
   */
  private void cover(JsonText json, String event, String usual) {
    List<Handler> present = find(json, event);
    String missing =
        tools.getOrDefault(event, List.of()).stream()
            .filter(kind -> present.stream().noneMatch(handler -> handler.runsFor(kind)))
            .collect(Collectors.joining("|"));
    Optional<JsonValue> own =
        present.stream().filter(Handler::alone).flatMap(it -> it.matcher().stream()).findFirst();
    if (!missing.isEmpty() && own.isPresent()) {
      json.replace(own.get(), own.get().scalar() + "|" + missing);
    } else if (!missing.isEmpty() || present.isEmpty()) {
      json.append(JsonText.below(section, event), item.apply(missing, usual));
    }
  }

  private String updated(Handler handler) {
    return CairnCommands.updatedHook(handler.command().scalar(), command);
  }

  private Stream<Handler> all(JsonText json) {
    return tools.keySet().stream().flatMap(event -> find(json, event).stream());
  }

  private List<Handler> find(JsonText json, String event) {
    List<Object> path = JsonText.below(section, event);
    List<JsonValue> items = json.at(path).map(JsonValue::children).orElse(List.of());
    List<Handler> found = new ArrayList<>();
    for (int i = 0; i < items.size(); i++) {
      List<Object> itemPath = JsonText.below(path, i);
      Optional<JsonValue> matcher = items.get(i).get("matcher");
      commandOf(items.get(i)).ifPresent(it -> found.add(new Handler(itemPath, it, matcher, true)));
      List<JsonValue> group = items.get(i).any("hooks").children();
      boolean alone = group.size() == 1; // then the group goes with Cairn's handler
      for (int j = 0; j < group.size(); j++) {
        List<Object> ownPath = alone ? itemPath : JsonText.below(itemPath, "hooks", j);
        commandOf(group.get(j))
            .ifPresent(it -> found.add(new Handler(ownPath, it, matcher, alone)));
      }
    }
    return found;
  }

  private static Optional<JsonValue> commandOf(JsonValue handler) {
    return handler.get("command").filter(it -> CairnCommands.hookProgram(it.scalar()).isPresent());
  }

  private record Handler(
      List<Object> path, JsonValue command, Optional<JsonValue> matcher, boolean alone) {
    boolean runsFor(String kind) {
      String pattern = matcher.map(JsonValue::scalar).orElse("");
      List<String> named = List.of(pattern.split("\\W+", -1));
      return List.of("", "*", ".*").contains(pattern)
          || Stream.of(kind.split("\\|", -1)).anyMatch(named::contains);
    }
  }
}
