package dev.cairn.domain.trail.internal.rule;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Origin;
import dev.cairn.domain.recall.internal.words.Analyzer;
import dev.cairn.domain.recall.internal.words.EverydayWords;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.trail.internal.Kept;
import dev.cairn.domain.trail.internal.PrivateFiles;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The rules that users stated, kept as private candidates in case that no agent records them. */
public final class StatedRules {
  private static final String FILE = "rules";
  private static final int MOST = 100;

  /** What a prompt names further on is mostly pasted. */
  private static final int TASK_LENGTH = 600;

  private final PrivateFiles files;
  private final List<StatedRule> rules;

  public StatedRules(PrivateFiles files, Instant now) {
    this.files = files;
    rules = Lists.map(files.read(FILE), StatedRule::read);
    rules.removeIf(rule -> rule.quote().isEmpty() || Kept.isTooOld(rule.keptAt(), now));
  }

  public boolean isEmpty() {
    return rules.isEmpty();
  }

  public void add(List<StatedRule> stated) {
    for (StatedRule rule : stated) {
      rules.removeIf(known -> known.quote().equalsIgnoreCase(rule.quote()));
      rules.add(rule);
    }
    rules.sort((one, other) -> one.saidAt().compareTo(other.saidAt()));
    Kept.latest(rules, MOST);
    save();
  }

  public void save() {
    files.write(FILE, Lists.map(rules, StatedRule::json));
  }

  /**
   * Those that name something which the task names too, the latest first. Once anything has been
   * recorded about that thing, whatever became of it, the record speaks for the user.
   */
  public List<StatedRule> about(
      String task, List<Entry> recorded, Set<String> everydayWords, Analyzer analyzer) {
    NamedThings asked =
        new NamedThings(
            Sentence.prose(task.substring(0, Math.min(task.length(), TASK_LENGTH))), analyzer);
    List<StatedRule> found = new ArrayList<>();
    for (StatedRule rule : rules) {
      List<String> shared =
          Lists.filter(
              rule.names(),
              name -> asked.include(name) && !everydayWords.contains(EverydayWords.key(name)));
      if (!shared.isEmpty() && !Lists.any(recorded, entry -> answers(entry, rule, analyzer))) {
        found.add(0, rule);
      }
    }
    return found;
  }

  private static boolean answers(Entry entry, StatedRule rule, Analyzer analyzer) {
    if (entry.origin() == Origin.GIT || entry.updatedAt().isBefore(rule.saidAt())) {
      return false;
    }
    String about = entry.subject() + ", " + String.join(", ", entry.rejectedNames());
    return Lists.any(rule.names(), new NamedThings(about, analyzer)::include);
  }
}
