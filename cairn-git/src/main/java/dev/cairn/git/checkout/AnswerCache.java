package dev.cairn.git.checkout;

import dev.cairn.domain.codec.internal.BytesIn;
import dev.cairn.domain.codec.internal.BytesOut;
import dev.cairn.domain.codec.internal.Codec;
import dev.cairn.domain.store.Cache;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** The answers to one kind of question, all of which hold for one state of a checkout. */
final class AnswerCache<T> {
  private final Cache cache;
  private final String name;
  private final Codec<Map<String, T>> codec;
  private String state;
  private Map<String, T> answers;

  AnswerCache(Cache cache, String name, Codec<T> answer) {
    this.cache = cache;
    this.name = name;
    codec = Codec.map(Codec.TEXT, answer);
    BytesIn stored = cache.read(name).map(BytesIn::new).orElse(null);
    state = stored == null ? "" : stored.text();
    answers = stored == null ? Map.of() : codec.read(stored);
  }

  /** The state that was last asked about. */
  String state() {
    return state;
  }

  Map<String, T> at(String wanted) {
    return state.equals(wanted) ? answers : Map.of();
  }

  /** The cached answer, else a new one. That there is none is never remembered. */
  Optional<T> answer(String current, String question, Supplier<Optional<T>> work) {
    if (!at(current).containsKey(question)) {
      work.get().ifPresent(found -> add(current, Map.of(question, found)));
    }
    return Optional.ofNullable(at(current).get(question));
  }

  void add(String current, Map<String, T> found) {
    answers = new HashMap<>(at(current));
    answers.putAll(found);
    state = current;
    cache.write(name, codec.write(new BytesOut().text(state), answers).toBuffer());
  }
}
