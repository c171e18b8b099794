package dev.cairn.domain.memory.internal;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryBuilder;
import dev.cairn.domain.memory.Option;
import dev.cairn.domain.memory.Relations;
import dev.cairn.domain.memory.Revisit;
import dev.cairn.domain.memory.Source;
import dev.cairn.domain.text.Tree;
import dev.cairn.domain.text.internal.Lists;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What an entry gains is stored as a record of its own, so that two branches never write one file.
 * That record is a twin which names the entry: the first release joins the two as duplicates.
 */
public final class Additions {
  private static final String KEY = "adds_to";

  private Additions() {}

  /**
   * The record that turns one entry into the other, if that gained reasons or evidence and lost
   * nothing.
   */
  public static Optional<Entry> between(Entry stored, Entry grown) {
    Entry old = likeItsAddition(stored, grown);
    if (!old.isActive() || !Merge.adds(old.toBuilder().keywords(grown.keywords()).build(), grown)) {
      return Optional.empty();
    }
    Source source = grown.source();
    String id =
        Ids.stable(
            "mem",
            grown.updatedAt(),
            grown.subject(),
            grown.id()
                + grown.updatedAt()
                + source.refs()
                + grown.chosen()
                + grown.rejected()
                + grown.forbid());
    EntryBuilder addition =
        grown.toBuilder()
            .id(id)
            .createdAt(grown.updatedAt())
            .nothingChosen()
            .rejected(gainedOptions(old, grown))
            .instruction(gained(old.instruction(), grown.instruction()))
            .revisit(
                new Revisit(
                    gained(old.revisit().when(), grown.revisit().when()), Revisit.State.NOT_MET))
            .forbid(gained(old.forbid(), grown.forbid()))
            .keywords(gained(old.keywords(), grown.keywords()))
            .relations(Relations.NONE)
            .source(
                new Source(
                    source.kind(),
                    gained(old.source().refs(), source.refs()),
                    gained(old.source().userSaid(), source.userSaid()),
                    grown.updatedAt()))
            .extras(gainedExtras(old, grown));
    grown.chosen().ifPresent(option -> addition.chosen(gained(old.chosen(), option)));
    return Optional.of(addition.build()).filter(it -> fold(stored, it).equals(grown));
  }

  /** The entries with their additions in them. One whose entry is gone stands by itself. */
  public static List<Entry> folded(List<Entry> records) {
    List<Entry> additions = additionsAmong(records);
    if (additions.isEmpty()) {
      return records;
    }
    Map<String, Entry> byId = new LinkedHashMap<>();
    for (Entry entry : records) {
      byId.put(entry.id(), entry);
    }
    for (Entry addition : additions) {
      Entry base = byId.get(target(addition));
      if (base != null && belongsIn(base, addition)) {
        byId.put(base.id(), fold(base, addition));
        byId.remove(addition.id());
      }
    }
    return List.copyOf(byId.values());
  }

  /** The ids of the records that {@link #folded} puts into the entry with this id. */
  public static List<String> of(String id, List<Entry> records) {
    List<Entry> own = Lists.filter(additionsAmong(records), it -> target(it).equals(id));
    Optional<Entry> base =
        own.isEmpty() ? Optional.empty() : Lists.find(records, it -> it.id().equals(id));
    return Lists.map(
        Lists.filter(own, it -> base.isPresent() && belongsIn(base.get(), it)), Entry::id);
  }

  private static List<Entry> additionsAmong(List<Entry> records) {
    List<Entry> additions = new ArrayList<>();
    for (Entry entry : records) {
      if (entry.isActive() && !target(entry).isEmpty()) {
        additions.add(entry);
      }
    }
    if (additions.size() > 1) {
      additions.sort((one, other) -> one.createdAt().compareTo(other.createdAt()));
    }
    return additions;
  }

  /** A rule must not start to block because another branch confirmed the entry without it. */
  private static boolean belongsIn(Entry base, Entry addition) {
    boolean unvouched = base.isActive() && base.isConfirmed() && !addition.isConfirmed();
    return !base.id().equals(addition.id()) && !(unvouched && Merge.addsRules(base, addition));
  }

  private static Entry fold(Entry stored, Entry addition) {
    Entry base = likeItsAddition(stored, addition);
    Map<String, ?> extras = new LinkedHashMap<>(addition.extras());
    extras.remove(KEY);
    Entry said =
        base.subject().equals(addition.subject()) ? addition : Merge.restated(addition, base);
    return Merge.withVersion(base, said.toBuilder().extras(extras).build());
  }

  /** "Never use X" is added to as the rejection of X that it is. */
  private static Entry likeItsAddition(Entry stored, Entry addition) {
    return Merge.areTwins(stored, addition) ? stored : Prohibitions.understood(stored);
  }

  private static String target(Entry entry) {
    return entry.extras().get(KEY) instanceof String id ? id : "";
  }

  /** A rejection lists its own subject first, whether or not that gained a reason. */
  private static List<Option> gainedOptions(Entry old, Entry grown) {
    List<Option> changed =
        Lists.filter(
            grown.rejected(),
            option -> !old.rejected().contains(option) || option.what().equals(grown.subject()));
    return Lists.map(
        changed,
        option ->
            gained(Lists.find(old.rejected(), it -> it.what().equals(option.what())), option));
  }

  private static Map<String, ?> gainedExtras(Entry old, Entry grown) {
    Tree extras = new Tree().put(KEY, grown.id());
    grown
        .extras()
        .forEach(
            (key, value) -> {
              if (old.extras().get(key) instanceof List<?> known
                  && value instanceof List<?> items) {
                extras.putIfAny(key, gained(known, items));
              } else if (!old.extras().containsKey(key)) {
                extras.put(key, value);
              }
            });
    return extras.toMap();
  }

  private static Option gained(Optional<Option> old, Option grown) {
    return new Option(grown.what(), gained(old.map(Option::reason).orElse(""), grown.reason()));
  }

  private static String gained(String old, String grown) {
    String start = old + Merge.SEPARATOR;
    return grown.equals(old)
        ? ""
        : grown.startsWith(start) ? grown.substring(start.length()) : grown;
  }

  private static <T> List<T> gained(List<?> old, List<T> grown) {
    return Lists.filter(grown, item -> !old.contains(item));
  }
}
