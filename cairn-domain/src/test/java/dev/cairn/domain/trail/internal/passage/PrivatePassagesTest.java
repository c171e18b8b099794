package dev.cairn.domain.trail.internal.passage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.store.Cache;
import dev.cairn.domain.text.Tree;
import dev.cairn.domain.trail.internal.Observation;
import dev.cairn.domain.trail.internal.PrivateFiles;
import dev.cairn.domain.trail.internal.Stored;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PrivatePassagesTest {
  private static final Instant NOW = Instant.parse("2026-03-14T09:30:00Z");
  private static final Observation RULE = typed("Never use Redis");

  private final Shelved files = new Shelved();

  @Test
  void whenThereAreTooManyTheLeastPromisingGo() {
    PrivatePassages passages = new PrivatePassages(files, NOW);
    passages.keep(List.of(RULE), "one");
    String filler = "x".repeat(1000);

    passages.keep(IntStream.range(0, 2200).mapToObj(i -> typed(i + filler)).toList(), "two");

    assertThat(passages.all()).hasSizeBetween(400, 1000);
    assertThat(passages.all().get(0).text()).isEqualTo("Never use Redis");
  }

  @Test
  void nothingOutlastsNinetyDays() {
    Observation failure = new Observation.Failed("make", "No rule to make target", "make all");
    new PrivatePassages(files, NOW).keep(List.of(RULE, failure), "one");
    new PrivatePassages(files, NOW).keep(List.of(failure), "two");
    assertThat(new PrivatePassages(files, NOW.plus(Duration.ofDays(89))).all()).hasSize(2);

    new PrivatePassages(files, NOW.plus(Duration.ofDays(91))).tidy();

    assertThat(files.records.values()).isNotEmpty().allMatch(List::isEmpty);
  }

  private static Observation typed(String text) {
    return new Observation.Typed(text, false, "", NOW);
  }

  private static final class Shelved implements PrivateFiles {
    final Map<String, List<Tree>> records = new HashMap<>();

    @Override
    public List<Stored> read(String name) {
      return records.getOrDefault(name, List.of()).stream()
          .map(it -> new Stored(it.toMap()))
          .toList();
    }

    @Override
    public void write(String name, List<Tree> all) {
      records.put(name, new ArrayList<>(all));
    }

    @Override
    public long append(String name, List<Tree> more) {
      records.computeIfAbsent(name, unused -> new ArrayList<>()).addAll(more);
      return read(name).toString().length();
    }

    @Override
    public List<String> names(String prefix) {
      return records.keySet().stream().filter(name -> name.startsWith(prefix)).toList();
    }

    @Override
    public Cache.Turn takeTurn() {
      return () -> {};
    }

    @Override
    public boolean hasHome() {
      return true;
    }

    @Override
    public void erase() {
      records.clear();
    }
  }
}
