package dev.cairn.hosts.edit;

import dev.cairn.files.JsonValue;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Cairn's handler under each of some events in a JSON file.
 *
 * @param emptyRoot what a file without hooks holds
 * @param section the path of the object whose keys are the events
 * @param items for each event, the item of its array: a handler, or a group that holds one
 */
public record JsonHooks(
    String emptyRoot, List<String> section, Map<String, ?> items, String command) implements Edit {

  @Override
  public String open(String text) {
    return JsonText.open(text, emptyRoot);
  }

  @Override
  public String add(String text, Map<String, String> notes) {
    JsonText json = new JsonText(text, notes);
    items.forEach(
        (event, item) -> {
          Optional<Handler> handler = find(json, event);
          if (handler.isEmpty()) {
            json.append(JsonText.below(section, event), item);
            return;
          }
          JsonValue present = handler.get().command();
          String updated = CairnCommands.updatedHook(present.scalar(), command);
          if (!updated.equals(present.scalar())) {
            json.replace(present, updated);
          }
        });
    return json.text();
  }

  @Override
  public String remove(String text, Map<String, String> notes) {
    JsonText json = new JsonText(text, notes);
    for (String event : items.keySet()) {
      for (var handler = find(json, event); handler.isPresent(); handler = find(json, event)) {
        json.remove(handler.get().path());
      }
    }
    return json.text();
  }

  @Override
  public List<String> programs(String text) {
    JsonText json = new JsonText(text, Map.of());
    return items.keySet().stream()
        .flatMap(event -> find(json, event).stream())
        .flatMap(handler -> CairnCommands.hookProgram(handler.command().scalar()).stream())
        .distinct()
        .toList();
  }

  private Optional<Handler> find(JsonText json, String event) {
    List<Object> path = JsonText.below(section, event);
    return json.at(path).flatMap(array -> find(array, path));
  }

  private static Optional<Handler> find(JsonValue array, List<Object> path) {
    for (int i = 0; i < array.children().size(); i++) {
      JsonValue item = array.children().get(i);
      List<Object> itemPath = JsonText.below(path, i);
      Optional<Handler> handler =
          item.get("command")
              .filter(command -> CairnCommands.hookProgram(command.scalar()).isPresent())
              .map(command -> new Handler(itemPath, command))
              .or(() -> item.get("hooks").flatMap(group -> findInGroup(group, itemPath)));
      if (handler.isPresent()) {
        return handler;
      }
    }
    return Optional.empty();
  }

  /** A group goes with Cairn's handler, unless someone has added another to it. */
  private static Optional<Handler> findInGroup(JsonValue handlers, List<Object> groupPath) {
    boolean alone = handlers.children().size() == 1;
    return find(handlers, JsonText.below(groupPath, "hooks"))
        .map(found -> alone ? new Handler(groupPath, found.command()) : found);
  }

  private record Handler(List<Object> path, JsonValue command) {}
}
