package dev.cairn.domain.history.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.history.History;
import dev.cairn.domain.history.HistoryReport;
import dev.cairn.domain.history.Lesson;
import dev.cairn.domain.history.Progress;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.store.Cache;
import dev.cairn.domain.text.Message;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** A history as one process after another mines it: all that they share is the cache. */
final class Mined implements Cache {
  private final Map<String, ByteBuffer> cached = new HashMap<>();
  private final History history;

  Mined(History history) {
    this.history = history;
  }

  HistoryMiner miner() {
    return new HistoryMiner(() -> history, this);
  }

  MinedLessons learned() {
    return miner().catchUp(Progress.NONE);
  }

  HistoryReport report() {
    return miner().readWhole(Progress.NONE);
  }

  List<String> subjects() {
    return learned().lessons().stream().map(lesson -> lesson.entry().subject()).toList();
  }

  Lesson only() {
    List<Lesson> lessons = learned().lessons();
    assertThat(lessons).hasSize(1);
    return lessons.get(0);
  }

  Optional<String> whyOverturned(Entry entry) {
    return learned().overturned(entry).map(Message::toString);
  }

  String cachedText() {
    return cached.values().stream()
        .map(bytes -> StandardCharsets.ISO_8859_1.decode(bytes.duplicate()))
        .collect(Collectors.joining());
  }

  @Override
  public Optional<ByteBuffer> read(String name) {
    return Optional.ofNullable(cached.get(name));
  }

  @Override
  public void write(String name, ByteBuffer content) {
    cached.put(name, content);
  }
}
