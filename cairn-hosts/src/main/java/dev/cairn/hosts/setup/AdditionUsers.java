package dev.cairn.hosts.setup;

import dev.cairn.domain.text.Message;
import dev.cairn.hosts.host.Addition;
import java.util.List;
import java.util.Map;

/**
 * Those who rely on one addition, which stays until the last of them is uninstalled.
 *
 * @param notes the receipts of the file that holds the addition
 */
record AdditionUsers(Map<String, String> notes, Addition.Kind kind) {

  void add(String user) {
    notes.put(prefix() + user, "");
  }

  void remove(String user) {
    notes.remove(prefix() + user);
  }

  List<String> all() {
    return notes.keySet().stream()
        .filter(key -> key.startsWith(prefix()))
        .map(key -> key.substring(prefix().length()))
        .toList();
  }

  static Message stillNeeded(String user) {
    return Message.of("It is still used by {0}.", user);
  }

  private String prefix() {
    return kind.spelling() + " for ";
  }
}
