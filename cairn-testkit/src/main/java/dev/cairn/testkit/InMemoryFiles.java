package dev.cairn.testkit;

import static java.util.Objects.requireNonNull;

import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.source.ProjectFiles;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** A project's files, by their paths. */
public record InMemoryFiles(Map<String, String> texts) implements ProjectFiles {
  public InMemoryFiles {
    texts = new TreeMap<>(requireNonNull(texts, "texts"));
  }

  @Override
  public String revision() {
    return Long.toHexString(Ids.hash(texts.toString()));
  }

  @Override
  public List<String> paths() {
    return List.copyOf(texts.keySet());
  }

  @Override
  public Optional<String> read(String path) {
    return Optional.ofNullable(texts.get(path));
  }
}
