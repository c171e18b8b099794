package dev.cairn.store.yaml;

import dev.cairn.domain.format.UnreadKey;
import dev.cairn.domain.format.internal.RecordCodec;
import dev.cairn.domain.text.Tree;
import dev.cairn.domain.text.internal.Text;
import dev.cairn.files.Encoding;
import dev.cairn.files.PlainJson;
import dev.cairn.files.TextFile;
import dev.cairn.store.yaml.YamlPlaces.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Gives a file new content, and keeps what people put there that no record has room for. */
final class YamlRewrite {
  /** The keys that tell one item of a list from the others. */
  private static final List<String> IDENTIFYING = List.of("what", "id", "signal");

  private YamlRewrite() {}

  /** Always UTF-8, which is all that the original tool reads, with the old line endings. */
  static <T> TextFile of(TextFile old, RecordCodec<T> codec, T record) {
    Map<String, ?> tree = codec.toTree(record);
    if (old.text().isEmpty()) {
      return TextFile.EMPTY.with(YamlWriter.write(tree));
    }
    Map<String, ?> oldTree = YamlReader.read(old.text());
    Map<String, ?> whole = withOldItemKeys(tree, oldTree);
    String text =
        withOldComments(YamlWriter.write(whole), old.text())
            + homelessKeys(codec.unreadKeys(oldTree), codec.unreadKeys(whole));
    return new TextFile(text, Encoding.UTF_8, old.lineEnding());
  }

  /** A comment stays with the value that it follows or heads, or else goes to the end. */
  private static String withOldComments(String text, String old) {
    List<YamlComment> comments = YamlComment.in(old);
    if (comments.isEmpty()) {
      return text;
    }
    String[] oldLines = old.split("\n", -1);
    YamlPlaces was = YamlReader.places(old);
    YamlPlaces now = YamlReader.places(text);
    List<String> lines = new ArrayList<>(List.of(text.split("\n", -1)));
    Map<Integer, StringBuilder> above = new HashMap<>();
    Set<Integer> followed = new HashSet<>();
    for (YamlComment comment : comments) {
      Optional<Place> place =
          comment.isTrailing() ? was.lastUpTo(comment.line()) : was.firstAfter(comment.line());
      boolean heading = was.lastUpTo(comment.line()).isEmpty();
      boolean spaced = heading && oldLines[comment.line()].isBlank();
      int index =
          heading ? 0 : place.flatMap(now::successorOf).map(Place::line).orElse(lines.size()) - 1;
      String line = lines.get(index);
      if (comment.isTrailing() && !heading && !line.isEmpty() && followed.add(index)) {
        lines.set(index, line + " " + comment.text());
      } else {
        String indent = " ".repeat(line.length() - line.stripLeading().length());
        above
            .computeIfAbsent(index, unused -> new StringBuilder())
            .append(indent)
            .append(comment.text())
            .append(spaced ? "\n\n" : "\n");
      }
    }
    above.forEach((index, added) -> lines.set(index, added + lines.get(index)));
    return String.join("\n", lines);
  }

  /** The unknown keys of a list's item that is gone, as comments. */
  private static String homelessKeys(List<UnreadKey> before, List<UnreadKey> after) {
    Set<String> kept = after.stream().map(YamlRewrite::member).collect(Collectors.toSet());
    return before.stream()
        .filter(key -> key.path().contains("[") && !kept.contains(member(key)))
        .map(key -> "# " + Text.oneLine(key.path()) + ": " + PlainJson.inline(key.value()) + "\n")
        .collect(Collectors.joining());
  }

  private static String member(UnreadKey key) {
    return key.path().substring(key.path().lastIndexOf('.') + 1) + ": " + key.value();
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
        if (oldItem instanceof Map<?, ?> old
            && IDENTIFYING.stream()
                .anyMatch(
                    key -> map.containsKey(key) && Objects.equals(map.get(key), old.get(key)))) {
          return new Tree().keep(PlainJson.members(map)).keep(PlainJson.members(old)).toMap();
        }
      }
    }
    return item;
  }
}
