package dev.cairn.domain.evidence;

import dev.cairn.domain.text.internal.Lists;
import java.util.List;
import java.util.Optional;

/** A project's passages. */
public interface Evidence {
  Evidence NONE = of("", List.of());

  /** Equal for two values, in any process, only if their passages are equal. */
  String revision();

  /** The worthiest first. */
  List<Passage> passages();

  default Optional<Passage> withId(String id) {
    return Lists.find(passages(), passage -> passage.id().equals(id));
  }

  default List<Passage> inFile(String path) {
    return Lists.filter(passages(), passage -> passage.place().file().equals(path));
  }

  static Evidence of(String revision, List<Passage> passages) {
    record Listed(String revision, List<Passage> passages) implements Evidence {}
    return new Listed(revision, List.copyOf(passages));
  }
}
