package dev.cairn.domain.usage;

import dev.cairn.domain.aging.Flag;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import dev.cairn.domain.text.internal.Lists;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

/**
 * What Cairn said in one project on this machine. It does not know what came of that.
 *
 * @param days the days on which something was said, oldest first
 * @param entries those that were brought up: the most denied first, then warned of, then told
 * @param neverServed the active entries that are not among them, oldest first
 * @param overridden the active entries that changes went against again and again
 */
public record Stats(
    List<DayUse> days,
    List<EntryUse> entries,
    List<Entry> neverServed,
    List<Flag> stale,
    List<EntryUse> overridden,
    List<Message> warnings)
    implements JsonForm {

  public Stats {
    days = List.copyOf(days);
    entries = List.copyOf(entries);
    neverServed = List.copyOf(neverServed);
    stale = List.copyOf(stale);
    overridden = List.copyOf(overridden);
    warnings = List.copyOf(warnings);
  }

  /** The first day that is counted. */
  public Optional<LocalDate> since() {
    return days.stream().findFirst().map(DayUse::day);
  }

  public Counts total() {
    return days.stream().map(DayUse::counts).reduce(Counts.NONE, Counts::plus);
  }

  /** Of all that agents were given, quotations and the handoff included. Some are estimated. */
  public long tokens() {
    return days.stream().mapToLong(DayUse::tokens).sum();
  }

  /** Empty for an entry that was never brought up. */
  public Optional<EntryUse> of(String id) {
    return Lists.find(entries, use -> use.id().equals(id));
  }

  @Override
  public Tree json() {
    return total()
        .json()
        .put("tokens", tokens())
        .putIfAny("since", since())
        .put("entries", entries)
        .put("days", days)
        .put(
            "never_served",
            Lists.map(
                neverServed, it -> new Tree().put("id", it.id()).put("subject", it.subject())))
        .put("stale", stale)
        .put("overridden", overridden)
        .putIfAny("warnings", warnings);
  }
}
