package dev.cairn.domain.memory.internal;

import dev.cairn.domain.memory.Effect;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Option;
import dev.cairn.domain.memory.Origin;
import dev.cairn.domain.memory.Source;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Glob;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds the entries that choose what a given one rejects, reject what it chooses, or took the place
 * of the same entry.
 */
public final class Contradictions {

  private final Map<String, List<Entry>> choosing = new HashMap<>();
  private final Map<String, List<Entry>> rejecting = new HashMap<>();
  private final Map<String, List<Entry>> superseding = new HashMap<>();

  public Contradictions(List<Entry> active) {
    for (Entry entry : active) {
      add(choosing, choices(entry), entry);
      add(rejecting, rejections(entry), entry);
      add(superseding, entry.relations().supersedes(), entry);
    }
  }

  /** For a single entry, which is cheaper to index than all the others. */
  public static List<Entry> of(Entry entry, List<Entry> active) {
    Contradictions index = new Contradictions(List.of(entry));
    return active.stream()
        .filter(other -> index.mayOppose(other) && !index.against(other).isEmpty())
        .toList();
  }

  /** Rules out nearly every entry without reading its wording. */
  private boolean mayOppose(Entry other) {
    boolean may = !other.relations().supersedes().isEmpty() && !superseding.isEmpty();
    for (String key : rejecting.keySet()) {
      may =
          may
              || OptionNames.mayName(other.subject(), key)
              || (other.chosen().isPresent()
                  && OptionNames.mayName(other.chosen().get().what(), key));
    }
    for (String key : choosing.keySet()) {
      may = may || OptionNames.mayName(other.subject(), key);
      for (Option option : other.rejected()) {
        may = may || OptionNames.mayName(option.what(), key);
      }
    }
    return may;
  }

  public List<Entry> against(Entry entry) {
    List<Entry> named = new ArrayList<>();
    if (!rejecting.isEmpty()) {
      collect(rejecting, choices(entry), named);
    }
    if (!choosing.isEmpty()) {
      collect(choosing, rejections(entry), named);
    }
    List<Entry> rivals = Lists.filter(named, other -> areOnOneQuestion(entry, other));
    collect(superseding, entry.relations().supersedes(), rivals);
    return rivals.isEmpty() ? List.of() : opposing(entry, rivals);
  }

  /** Why a draft that contradicts {@code other} waits for review. */
  public static Message reason(Entry other) {
    return Message.of("It contradicts {0} ({1}).", other.id(), Text.excerpt(other.subject(), 60));
  }

  /**
   * Domains are free text, so two that differ prove little: each choosing what the other rejects
   * outweighs them. Purposes and files are said on purpose.
   */
  private static boolean areOnOneQuestion(Entry one, Entry other) {
    boolean reversed =
        !Collections.disjoint(choices(one), rejections(other))
            && !Collections.disjoint(choices(other), rejections(one));
    return (reversed
            || one.isGlobal()
            || other.isGlobal()
            || Domains.overlap(one.domain(), other.domain()))
        && !differInPurpose(one, other)
        && !differInFiles(one, other);
  }

  private static boolean differInPurpose(Entry one, Entry other) {
    Set<String> first = OptionNames.purpose(one.subject());
    Set<String> second = OptionNames.purpose(other.subject());
    return !first.isEmpty() && !second.isEmpty() && Collections.disjoint(first, second);
  }

  /** A lesson's files are where it happened, not where it holds. */
  private static boolean differInFiles(Entry one, Entry other) {
    boolean differ =
        one.learnedFrom().isEmpty()
            && other.learnedFrom().isEmpty()
            && !one.files().isEmpty()
            && !other.files().isEmpty();
    for (String first : one.files()) {
      for (String second : other.files()) {
        differ &= !Glob.of(first).matches(second) && !Glob.of(second).matches(first);
      }
    }
    return differ;
  }

  /** Decision records are not held against each other: each speaks for its own purpose. */
  private static List<Entry> opposing(Entry entry, List<Entry> rivals) {
    Set<String> seen = new HashSet<>(List.of(entry.id()));
    return Lists.filter(
        rivals,
        other ->
            (entry.origin() != Origin.ADR || other.origin() != Origin.ADR) && seen.add(other.id()));
  }

  private static void collect(
      Map<String, List<Entry>> index, List<String> keys, List<Entry> found) {
    for (String key : keys) {
      found.addAll(index.getOrDefault(key, List.of()));
    }
  }

  private static void add(Map<String, List<Entry>> index, List<String> keys, Entry entry) {
    for (String key : keys) {
      index.computeIfAbsent(key, unused -> new ArrayList<>(1)).add(entry);
    }
  }

  private static List<String> choices(Entry entry) {
    boolean constraint = entry.isGlobal() && entry.effect() == Effect.REQUIRE_REVIEW;
    if (entry.effect() != Effect.PREFER_APPROACH && !constraint) {
      return List.of();
    }
    List<String> keys = new ArrayList<>();
    OptionNames.addChosen(entry.subject(), keys);
    String chosen = entry.chosen().map(Option::what).orElse("");
    if (!chosen.isEmpty() && !chosen.equals(entry.subject())) {
      OptionNames.addChosen(chosen, keys);
    }
    return keys;
  }

  /** The title of a reverted commit is no list of alternatives, whatever commas it has. */
  private static List<String> rejections(Entry entry) {
    List<String> keys = new ArrayList<>();
    if (entry.effect() == Effect.PREFER_APPROACH) {
      OptionNames.addPassedOver(entry.subject(), keys);
    }
    for (String name : entry.rejectedNames()) {
      OptionNames.addRejected(name, entry.source().kind() != Source.Kind.GIT_REVERT, keys);
    }
    return keys;
  }
}
