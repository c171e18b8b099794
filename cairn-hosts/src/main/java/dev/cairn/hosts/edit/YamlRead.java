package dev.cairn.hosts.edit;

import java.util.List;
import java.util.Map;

/**
 * A file in Aider's {@code read} list. Cairn starts a relative path with {@code ./}, which tells
 * its item from the same file listed by the user.
 */
public record YamlRead(String file) implements Edit {

  private static final String KEY = "read";

  @Override
  public String add(String text, Map<String, String> notes) {
    YamlList list = new YamlList(text, KEY);
    boolean listed = indexOf(list, file) >= 0 || indexOf(list, file.replaceFirst("^\\./", "")) >= 0;
    return listed ? text : list.prepend(file, notes).text();
  }

  @Override
  public String remove(String text, Map<String, String> notes) {
    YamlList list = new YamlList(text, KEY);
    int index = indexOf(list, file);
    return index < 0 ? text : list.remove(index, notes).text();
  }

  private static int indexOf(YamlList list, String file) {
    return list.items().stream().map(YamlList::scalars).toList().indexOf(List.of(file));
  }
}
