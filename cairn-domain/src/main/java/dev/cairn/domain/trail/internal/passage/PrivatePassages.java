package dev.cairn.domain.trail.internal.passage;

import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.trail.internal.Kept;
import dev.cairn.domain.trail.internal.Observation;
import dev.cairn.domain.trail.internal.PrivateFiles;
import dev.cairn.domain.trail.internal.rule.StatedRule;
import dev.cairn.domain.trail.internal.rule.StatedRules;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * All that sessions have left to learn from, at one moment. A prompt is only appended, so that a
 * hook does not read the others. Whoever changes anything has taken their turn.
 */
public record PrivatePassages(PrivateFiles files, Instant now) {
  private static final String FILE = "passages";
  private static final long MOST_BYTES = 2 << 20;

  /** What stays once there are too many. Three bytes for each still leave room. */
  private static final int CHARACTERS_KEPT = 600_000;

  private static final int CHARACTERS_AROUND_EACH = 120;

  /** The most promising first, and among equals the latest. */
  public List<PrivatePassage> all() {
    return sorted(Lists.concat(stored(), new RecurringFailures(files, now).passages()));
  }

  /**
   * Keeps what one session showed, and gives the number of passages that this makes.
   *
   * @param session tells it from others, however it was come by
   */
  public int keep(List<Observation> observations, String session) {
    List<StatedRule> rules = StatedRule.among(observations, now);
    if (!rules.isEmpty()) {
      new StatedRules(files, now).add(rules);
    }
    List<PrivatePassage> passages = new ArrayList<>();
    List<Observation.Failed> failed = new ArrayList<>();
    for (Observation observation : observations) {
      if (observation instanceof Observation.Typed typed) {
        boolean rule = Lists.any(rules, it -> it.passage().equals(typed.id()));
        passages.add(PrivatePassage.of(typed, rule, now));
      } else if (observation instanceof Observation.Failed failure) {
        failed.add(failure);
      }
    }
    return add(passages) + (failed.isEmpty() ? 0 : count(failed, Kept.digest(session)));
  }

  public int keepNote(String markdown, Instant writtenAt) {
    return add(MemoryNotes.cut(markdown, writtenAt, now));
  }

  /** Deletes what is too old, and what is there twice. */
  public void tidy() {
    compact(Integer.MAX_VALUE);
    new RecurringFailures(files, now).save();
    new StatedRules(files, now).save();
  }

  private int add(List<PrivatePassage> passages) {
    if (!passages.isEmpty()
        && files.append(FILE, Lists.map(passages, PrivatePassage::json)) > MOST_BYTES) {
      compact(CHARACTERS_KEPT);
    }
    return passages.size();
  }

  private int count(List<Observation.Failed> failed, String session) {
    RecurringFailures failures = new RecurringFailures(files, now);
    int made = Lists.filter(failed, failure -> failures.note(failure, session)).size();
    failures.save();
    return made;
  }

  private void compact(int characters) {
    List<PrivatePassage> kept = new ArrayList<>();
    int room = characters;
    for (PrivatePassage passage : sorted(stored())) {
      room -= passage.text().length() + passage.note().length() + CHARACTERS_AROUND_EACH;
      if (room >= 0) {
        kept.add(passage);
      }
    }
    files.write(FILE, Lists.map(kept, PrivatePassage::json));
  }

  private List<PrivatePassage> stored() {
    Map<String, PrivatePassage> byId = new HashMap<>();
    for (PrivatePassage passage : Lists.map(files.read(FILE), PrivatePassage::read)) {
      if (!passage.text().isEmpty() && !Kept.isTooOld(passage.keptAt(), now)) {
        byId.merge(passage.id(), passage, (old, again) -> again.note().isEmpty() ? old : again);
      }
    }
    return new ArrayList<>(byId.values());
  }

  private static List<PrivatePassage> sorted(List<PrivatePassage> passages) {
    List<PrivatePassage> sorted = new ArrayList<>(passages);
    sorted.sort(
        (one, other) ->
            one.promise() == other.promise()
                ? other.at().compareTo(one.at())
                : other.promise().compareTo(one.promise()));
    return sorted;
  }
}
