package dev.cairn.domain.trail.internal.passage;

import dev.cairn.domain.evidence.Passage;
import dev.cairn.domain.text.Tree;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.trail.internal.Kept;
import dev.cairn.domain.trail.internal.Observation;
import dev.cairn.domain.trail.internal.PrivateFiles;
import dev.cairn.domain.trail.internal.Stored;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * The errors that commands ran into. Most happen once and teach nothing, so one is a passage only
 * when a second session has met it, and some command has worked in its place.
 */
final class RecurringFailures {
  private static final String FILE = "failures";
  private static final int MOST = 400;
  private static final int MOST_SESSIONS = 50;

  /** "FAIL" or "exit status 1" would make one error of many. */
  private static final int FEWEST_WORDS = 3;

  private record Tally(String key, Observation.Failed example, List<String> sessions, Instant at) {
    boolean teaches() {
      return sessions.size() > 1 && !example.remedy().isEmpty();
    }
  }

  private final PrivateFiles files;
  private final Instant now;
  private final Map<String, Tally> tallies = new LinkedHashMap<>();

  RecurringFailures(PrivateFiles files, Instant now) {
    this.files = files;
    this.now = now;
    for (Stored stored : files.read(FILE)) {
      Observation.Failed example =
          new Observation.Failed(
              stored.text("command"), stored.text("error"), stored.text("remedy"));
      Tally tally =
          new Tally(stored.text("key"), example, stored.texts("sessions"), stored.time("at"));
      if (!Kept.isTooOld(tally.at(), now)) {
        tallies.put(tally.key(), tally);
      }
    }
  }

  /** Says whether that makes a new passage. */
  boolean note(Observation.Failed failure, String session) {
    List<String> words = signature(failure.error());
    if (words.size() < FEWEST_WORDS) {
      return false;
    }
    String key = "f" + Kept.digest(String.join(" ", words));
    Tally old = tallies.getOrDefault(key, new Tally(key, failure, List.of(), now));
    List<String> sessions = Lists.filter(old.sessions(), other -> !other.equals(session));
    sessions.add(session);
    Kept.latest(sessions, MOST_SESSIONS);
    Tally tally =
        new Tally(key, failure.remedy().isEmpty() ? old.example() : failure, sessions, now);
    tallies.remove(key);
    tallies.put(key, tally);
    return tally.teaches() && !old.teaches();
  }

  /** Where there are too many, those that were seen once go first. */
  void save() {
    List<Tally> recurring = Lists.filter(tallies.values(), tally -> tally.sessions().size() > 1);
    List<Tally> single = Lists.filter(tallies.values(), tally -> tally.sessions().size() <= 1);
    Kept.latest(recurring, MOST / 2);
    Kept.latest(single, MOST - recurring.size());
    files.write(FILE, Lists.map(Lists.concat(recurring, single), RecurringFailures::json));
  }

  List<PrivatePassage> passages() {
    return Lists.map(Lists.filter(tallies.values(), Tally::teaches), RecurringFailures::passage);
  }

  private static PrivatePassage passage(Tally tally) {
    Observation.Failed failure = tally.example();
    String text =
        "`"
            + failure.command()
            + "` failed: "
            + failure.error()
            + " Then this worked: `"
            + failure.remedy()
            + "`";
    String note = "seen in " + tally.sessions().size() + " sessions";
    return new PrivatePassage(
        tally.key(),
        Passage.Source.FAILURE,
        text,
        note,
        PrivatePassage.Promise.LESSON,
        tally.at(),
        tally.at());
  }

  /** The error's words, without what differs each time: numbers, ids and folders. */
  private static List<String> signature(String error) {
    List<String> words = new ArrayList<>();
    for (String word : error.toLowerCase(Locale.ROOT).split(" ", -1)) {
      String name = word.substring(Math.max(word.lastIndexOf('/'), word.lastIndexOf('\\')) + 1);
      if (!name.isEmpty() && !hasDigit(name)) {
        words.add(name);
      }
    }
    return words;
  }

  private static boolean hasDigit(String word) {
    for (int at = 0; at < word.length(); at++) {
      if (Character.isDigit(word.charAt(at))) {
        return true;
      }
    }
    return false;
  }

  private static Tree json(Tally tally) {
    return new Tree()
        .put("key", tally.key())
        .put("command", tally.example().command())
        .put("error", tally.example().error())
        .putIfAny("remedy", tally.example().remedy())
        .put("sessions", tally.sessions())
        .put("at", tally.at().toEpochMilli());
  }
}
