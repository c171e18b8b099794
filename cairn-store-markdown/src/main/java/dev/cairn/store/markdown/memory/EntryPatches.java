package dev.cairn.store.markdown.memory;

import dev.cairn.domain.text.Tree;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The difference between two trees of an entry, as a tree. A null in it clears a key. */
final class EntryPatches {
  /** Its reason belongs to its name, so a patch holds both or neither. */
  private static final String REJECTED = "rejected";

  private EntryPatches() {}

  static Map<String, @Nullable Object> between(Map<?, ?> base, Map<?, ?> target) {
    Map<String, @Nullable Object> patch = new LinkedHashMap<>();
    for (Map.Entry<?, ?> member : target.entrySet()) {
      String key = member.getKey().toString();
      if (base.containsKey(key) && Objects.equals(base.get(key), member.getValue())) {
        continue;
      }
      patch.put(
          key,
          !key.equals(REJECTED)
                  && base.get(key) instanceof Map<?, ?> from
                  && member.getValue() instanceof Map<?, ?> to
              ? between(from, to)
              : member.getValue());
    }
    for (Object key : base.keySet()) {
      if (!target.containsKey(key)) {
        patch.put(key.toString(), null);
      }
    }
    return patch;
  }

  static Map<String, @Nullable Object> apply(Map<String, ?> patch, Map<String, ?> base) {
    return new Tree().keep(patch).keep(base).toMap();
  }
}
