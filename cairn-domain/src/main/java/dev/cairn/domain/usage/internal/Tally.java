package dev.cairn.domain.usage.internal;

import dev.cairn.domain.aging.Flag;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.trail.internal.Stored;
import dev.cairn.domain.usage.Counts;
import dev.cairn.domain.usage.DayUse;
import dev.cairn.domain.usage.EntryUse;
import dev.cairn.domain.usage.Stats;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The sums of the notes, for each day and for each entry. */
public final class Tally {
  private static final int MOST_DAYS = 2_000;
  private static final int MOST_ENTRIES = 20_000;
  private static final int AGAIN_AND_AGAIN = 3;

  private final NavigableMap<Long, DayUse> days = new TreeMap<>();
  private final Map<String, EntrySum> entries = new HashMap<>();

  Tally(List<Stored> sums) {
    for (Stored sum : sums) {
      if (sum.text("id").isEmpty()) {
        add(
            new DayUse(
                LocalDate.ofInstant(sum.time("day"), ZoneOffset.UTC),
                countsIn(sum),
                sum.number("tokens")));
      } else {
        entries.put(sum.text("id"), new EntrySum(sum.text("id"), sum));
      }
    }
  }

  void add(Stored note, ZoneId zone) {
    Instant at = note.time("at");
    LocalDate day = LocalDate.ofInstant(at, zone);
    Counts counts =
        count(note.texts("told"), new Counts(1, 0, 0), at)
            .plus(count(note.texts("warned"), new Counts(0, 1, 0), at))
            .plus(count(note.texts("denied"), new Counts(0, 0, 1), at));
    add(new DayUse(day, counts, note.number("tokens")));
    for (String id : note.texts("overridden")) {
      sumOf(id).override(day.toEpochDay(), note.number("occasion"));
    }
  }

  /** What is kept: the latest days, and the entries that were brought up last. */
  List<Tree> sums() {
    List<Tree> sums = new ArrayList<>();
    for (DayUse use : Lists.first(List.copyOf(days.descendingMap().values()), MOST_DAYS)) {
      long start = use.day().atStartOfDay(ZoneOffset.UTC).toInstant().toEpochMilli();
      sums.add(use.json().put("day", start));
    }
    List<EntrySum> latest = new ArrayList<>(entries.values());
    latest.sort((one, other) -> other.last.compareTo(one.last));
    sums.addAll(Lists.map(Lists.first(latest, MOST_ENTRIES), EntrySum::json));
    return sums;
  }

  /**
   * The figures beside what the project knows now.
   *
   * @param inherited those of other layers, of which one project may well need only a few
   * @param known all that may have been served, for its subject
   */
  public Stats stats(
      List<Entry> active,
      List<Entry> inherited,
      List<Entry> known,
      List<Flag> stale,
      List<Message> warnings) {
    Map<String, String> subjects = new HashMap<>();
    known.forEach(entry -> subjects.putIfAbsent(entry.id(), entry.subject()));
    List<EntryUse> used =
        entries.values().stream()
            .map(sum -> sum.use(subjects.getOrDefault(sum.id, "")))
            .sorted(
                Comparator.comparing((EntryUse use) -> -use.counts().denied())
                    .thenComparing(use -> -use.counts().warned())
                    .thenComparing(use -> -use.counts().told())
                    .thenComparing(EntryUse::id))
            .toList();
    List<Entry> neverServed =
        active.stream()
            .filter(entry -> !entries.containsKey(entry.id()))
            .sorted(Comparator.comparing(Entry::createdAt).thenComparing(Entry::id))
            .toList();
    Set<String> activeIds =
        Lists.concat(active, inherited).stream().map(Entry::id).collect(Collectors.toSet());
    List<EntryUse> overridden =
        Lists.filter(
            used, use -> use.overridden() >= AGAIN_AND_AGAIN && activeIds.contains(use.id()));
    return new Stats(List.copyOf(days.values()), used, neverServed, stale, overridden, warnings);
  }

  private void add(DayUse use) {
    days.merge(use.day().toEpochDay(), use, DayUse::plus);
  }

  private Counts count(List<String> ids, Counts once, Instant at) {
    Counts all = Counts.NONE;
    for (String id : ids) {
      EntrySum sum = sumOf(id);
      sum.counts = sum.counts.plus(once);
      sum.last = at.isAfter(sum.last) ? at : sum.last;
      all = all.plus(once);
    }
    return all;
  }

  private EntrySum sumOf(String id) {
    return entries.computeIfAbsent(id, it -> new EntrySum(it, Stored.EMPTY));
  }

  private static Counts countsIn(Stored sum) {
    return new Counts(sum.number("told"), sum.number("warned"), sum.number("denied"));
  }

  private static final class EntrySum {
    final String id;
    Counts counts;
    Instant last;
    private long overridden;
    private long overriddenOn;
    private long occasion;

    EntrySum(String id, Stored sum) {
      this.id = id;
      counts = countsIn(sum);
      last = sum.time("last");
      overridden = sum.number("overridden");
      overriddenOn = sum.number("overridden_on");
      occasion = sum.number("occasion");
    }

    /** One change is often seen several times: as it is made, staged and pushed. */
    void override(long day, long newOccasion) {
      if (overridden == 0 || (day != overriddenOn && newOccasion != occasion)) {
        overridden++;
        overriddenOn = day;
      }
      occasion = newOccasion;
    }

    EntryUse use(String subject) {
      return new EntryUse(id, subject, counts, overridden, last);
    }

    Tree json() {
      Tree json = counts.json().put("id", id).put("last", last.toEpochMilli());
      return overridden == 0
          ? json
          : json.put("overridden", overridden)
              .put("overridden_on", overriddenOn)
              .put("occasion", occasion);
    }
  }
}
