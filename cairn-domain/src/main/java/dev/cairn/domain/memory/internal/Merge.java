package dev.cairn.domain.memory.internal;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryBuilder;
import dev.cairn.domain.memory.Option;
import dev.cairn.domain.memory.Ref;
import dev.cairn.domain.memory.Revisit;
import dev.cairn.domain.memory.Source;
import dev.cairn.domain.text.Tree;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Joins two entries about the same thing, so that no reason or evidence of either is lost. */
public final class Merge {

  static final String SEPARATOR = "; ";

  private Merge() {}

  /** Whether two entries have the same domain, subject, type and scope. */
  public static boolean areTwins(Entry one, Entry other) {
    return one.type() == other.type()
        && one.scope() == other.scope()
        && one.domain().equalsIgnoreCase(other.domain())
        && Text.foldedHash(one.subject()) == Text.foldedHash(other.subject())
        && Text.fold(one.subject()).equals(Text.fold(other.subject()));
  }

  /** A text that twins share, and no other entries. */
  public static String twinKey(Entry entry) {
    return entry.type().name()
        + entry.scope().name()
        + Text.fold(entry.domain())
        + " "
        + Text.fold(entry.subject());
  }

  /** What {@code draft} says, put as being about {@code entry}, which it names in other words. */
  public static Entry restated(Entry draft, Entry entry) {
    Option own = new Option(entry.subject(), draft.reason());
    List<Option> rejected = new ArrayList<>(draft.alternatives());
    if (entry.rejectsSubject() && !own.reason().isEmpty()) {
      rejected.add(0, own);
    }
    EntryBuilder restated =
        Entry.builder(draft.id(), entry.type(), entry.subject(), draft.createdAt())
            .domain(entry.domain())
            .scope(entry.scope())
            .effect(entry.effect())
            .source(draft.source())
            .rejected(rejected)
            .instruction(draft.instruction())
            .revisit(draft.revisit())
            .forbid(draft.forbid())
            .keywords(draft.keywords());
    return (entry.rejectsSubject() ? restated : restated.chosen(own)).build();
  }

  /** Whether {@code addition} holds anything that {@code base} lacks. */
  public static boolean adds(Entry base, Entry addition) {
    return !into(base, addition).equals(base);
  }

  /** Whether {@code addition} rules out anything that {@code base} does not. */
  public static boolean addsRules(Entry base, Entry addition) {
    return !base.forbid().containsAll(addition.forbid())
        || !base.rejectedNames().containsAll(addition.rejectedNames());
  }

  /** {@code base} with all that {@code addition} adds. Merging it again changes nothing. */
  public static Entry into(Entry base, Entry addition) {
    EntryBuilder merged =
        base.toBuilder()
            .rejected(options(base.rejected(), addition.rejected()))
            .instruction(join(base.instruction(), addition.instruction()))
            .revisit(
                new Revisit(
                    union(base.revisit().when(), addition.revisit().when()),
                    base.revisit().state()))
            .forbid(
                List.copyOf(new LinkedHashSet<>(Lists.concat(base.forbid(), addition.forbid()))))
            .keywords(union(base.keywords(), addition.keywords()))
            .source(source(base.source(), addition.source()));
    addition
        .chosen()
        .filter(added -> !added.reason().isEmpty())
        .ifPresent(
            added ->
                merged.chosen(base.chosen().map(known -> explained(known, added)).orElse(added)));
    return merged.build();
  }

  /**
   * Like {@link #into}, for a version of the same entry from another branch. Its times, its history
   * and the keys that Cairn does not know are kept too.
   */
  public static Entry withVersion(Entry base, Entry version) {
    Tree extras = new Tree().keep(base.extras());
    for (Map.Entry<String, ?> extra : version.extras().entrySet()) {
      if (base.extras().get(extra.getKey()) instanceof List<?> known
          && extra.getValue() instanceof List<?> more) {
        Set<Object> items = new LinkedHashSet<>(known);
        items.addAll(more);
        extras.put(extra.getKey(), items);
      }
    }
    EntryBuilder merged =
        into(base, version).toBuilder().extras(extras.keep(version.extras()).toMap());
    if (version.updatedAt().isAfter(base.updatedAt())) {
      merged.updatedAt(version.updatedAt());
    }
    if (base.isConfirmed()
        && version
            .confirmedAt()
            .orElse(Instant.MIN)
            .isAfter(base.confirmedAt().orElse(Instant.MIN))) {
      merged.confirmedAt(version.confirmedAt().get());
    }
    return merged.build();
  }

  private static Source source(Source base, Source addition) {
    List<Ref> refs = new ArrayList<>(base.refs());
    for (Ref ref : addition.refs()) {
      // Each report has a signal id of its own, which is no evidence.
      if (ref.type() != Ref.Type.SESSION && !base.ids(ref.type()).contains(ref.id())) {
        refs.add(ref);
      }
    }
    return new Source(
        base.kind(), refs, join(base.userSaid(), addition.userSaid()), base.capturedAt());
  }

  private static List<Option> options(List<Option> base, List<Option> additions) {
    List<Option> merged = new ArrayList<>(base);
    for (Option added : additions) {
      int at = Lists.map(merged, known -> Text.fold(known.what())).indexOf(Text.fold(added.what()));
      if (at < 0) {
        merged.add(added);
      } else {
        merged.set(at, explained(merged.get(at), added));
      }
    }
    return merged;
  }

  private static Option explained(Option known, Option added) {
    return new Option(known.what(), join(known.reason(), added.reason()));
  }

  private static List<String> union(List<String> base, List<String> additions) {
    Set<String> seen = new HashSet<>(Lists.map(base, Text::fold));
    return Lists.concat(base, Lists.filter(additions, text -> seen.add(Text.fold(text))));
  }

  private static String join(String known, String added) {
    if (known.isEmpty() || added.isEmpty()) {
      return known + added;
    }
    if (isRepeated(known, added)) {
      return known;
    }
    // Two texts that grew from one share their first parts.
    String rest = added;
    for (int end = rest.indexOf(SEPARATOR);
        end > 0 && isRepeated(known, rest.substring(0, end));
        end = rest.indexOf(SEPARATOR)) {
      rest = rest.substring(end + SEPARATOR.length());
    }
    return isRepeated(known, rest) ? known : known + SEPARATOR + rest;
  }

  /** A reply may have shortened the text that an agent now repeats. */
  private static boolean isRepeated(String known, String added) {
    boolean cut = added.endsWith(Text.CUT);
    String part = cut ? added.substring(0, added.length() - Text.CUT.length()) : added + SEPARATOR;
    return Text.fold(SEPARATOR + known + SEPARATOR).contains(Text.fold(SEPARATOR + part));
  }
}
