package dev.cairn.store.yaml;

import dev.cairn.domain.text.Tree;
import dev.cairn.files.Encoding;
import dev.cairn.files.TextFile;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Gives a file new content, and keeps what people put there that no record has room for. */
final class YamlRewrite {
  private YamlRewrite() {}

  /** Always UTF-8, which is all that the original tool reads, with the old line endings. */
  static TextFile of(TextFile old, Map<String, ?> tree) {
    Map<String, ?> whole =
        old.text().isEmpty() ? tree : withOldItemKeys(tree, YamlReader.read(old.text()));
    String text = leadingComments(old.text()) + YamlWriter.write(whole);
    return new TextFile(text, Encoding.UTF_8, old.lineEnding());
  }

  private static String leadingComments(String text) {
    return text.lines()
        .filter(line -> !line.stripTrailing().equals("---") && !line.startsWith("%"))
        .takeWhile(line -> line.isBlank() || line.stripLeading().startsWith("#"))
        .map(line -> line + "\n")
        .collect(Collectors.joining());
  }

  /** A record's extras cannot hold the unknown keys of a list's items, such as a note on a ref. */
  private static Map<String, ?> withOldItemKeys(Map<?, ?> tree, Map<?, ?> old) {
    Tree whole = new Tree();
    tree.forEach(
        (key, value) -> {
          Object kept = value;
          if (value instanceof Map<?, ?> map && old.get(key) instanceof Map<?, ?> oldMap) {
            kept = withOldItemKeys(map, oldMap);
          } else if (value instanceof List<?> items && old.get(key) instanceof List<?> oldItems) {
            Set<?> unchanged = new HashSet<>(oldItems);
            kept =
                items.stream()
                    .map(item -> unchanged.contains(item) ? item : fullestForm(item, oldItems))
                    .toList();
          }
          whole.put(String.valueOf(key), kept);
        });
    return whole.toMap();
  }

  private static @Nullable Object fullestForm(@Nullable Object item, List<?> oldItems) {
    if (item instanceof Map<?, ?> map) {
      for (Object oldItem : oldItems) {
        if (oldItem instanceof Map<?, ?> old && old.entrySet().containsAll(map.entrySet())) {
          return old;
        }
      }
    }
    return item;
  }
}
