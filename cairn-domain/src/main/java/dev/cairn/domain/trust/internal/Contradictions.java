package dev.cairn.domain.trust.internal;

import dev.cairn.domain.memory.Effect;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Option;
import dev.cairn.domain.memory.internal.Domains;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Finds the entries that choose what a given one rejects, or reject what it chooses. */
public final class Contradictions {

  /** "Use GraphQL" chooses GraphQL. Longer phrases come first. */
  private static final List<String> CHOOSING_WORDS =
      List.of(
          "keep using ",
          "switch to ",
          "migrate to ",
          "move to ",
          "stay on ",
          "go with ",
          "adopt ",
          "using ",
          "keep ",
          "use ",
          "继续使用",
          "继续用",
          "迁移到",
          "切换到",
          "使用",
          "改用",
          "采用",
          "选用",
          "引入");

  private final Map<String, List<Entry>> choosing = new HashMap<>();
  private final Map<String, List<Entry>> rejecting = new HashMap<>();

  public Contradictions(List<Entry> active) {
    for (Entry entry : active) {
      choices(entry).forEach(name -> add(choosing, name, entry));
      entry.rejectedNames().forEach(name -> add(rejecting, name, entry));
    }
  }

  /** For a single entry, which is cheaper to index than all the others. */
  static List<Entry> of(Entry entry, List<Entry> active) {
    Contradictions index = new Contradictions(List.of(entry));
    return active.stream().filter(index::opposes).toList();
  }

  private boolean opposes(Entry other) {
    boolean named = !rejecting.isEmpty() && isAnyIn(rejecting, choices(other));
    named |= !choosing.isEmpty() && isAnyIn(choosing, other.rejectedNames());
    return named && !against(other).isEmpty();
  }

  private static boolean isAnyIn(Map<String, List<Entry>> index, List<String> names) {
    for (String name : names) {
      if (index.containsKey(key(name))) {
        return true;
      }
    }
    return false;
  }

  public List<Entry> against(Entry entry) {
    Map<String, Entry> opposed = new LinkedHashMap<>();
    Stream.concat(named(rejecting, choices(entry)), named(choosing, entry.rejectedNames()))
        .filter(
            other ->
                !other.id().equals(entry.id()) && Domains.overlap(other.domain(), entry.domain()))
        .forEach(other -> opposed.put(other.id(), other));
    return List.copyOf(opposed.values());
  }

  private static Stream<Entry> named(Map<String, List<Entry>> index, List<String> names) {
    return names.stream().flatMap(name -> index.getOrDefault(key(name), List.of()).stream());
  }

  private static void add(Map<String, List<Entry>> index, String name, Entry entry) {
    index.computeIfAbsent(key(name), unused -> new ArrayList<>(1)).add(entry);
  }

  private static List<String> choices(Entry entry) {
    boolean constraint = entry.isGlobal() && entry.effect() == Effect.REQUIRE_REVIEW;
    if (entry.effect() != Effect.PREFER_APPROACH && !constraint) {
      return List.of();
    }
    String chosen = entry.chosen().map(Option::what).orElse("");
    return chosen.isEmpty() || chosen.equals(entry.subject())
        ? List.of(entry.subject())
        : List.of(entry.subject(), chosen);
  }

  private static String key(String name) {
    for (String words : CHOOSING_WORDS) {
      if (name.length() > words.length() && name.regionMatches(true, 0, words, 0, words.length())) {
        return Text.fold(name.substring(words.length()));
      }
    }
    return Text.fold(name);
  }

  /** Why a draft that contradicts {@code other} waits for review. */
  public static Message reason(Entry other) {
    return Message.of("It contradicts {0} ({1}).", other.id(), Text.excerpt(other.subject(), 60));
  }
}
