package dev.cairn.domain.learning.internal;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.learning.Learned;
import dev.cairn.domain.learning.LearningPlan;
import dev.cairn.domain.learning.LearningRun;
import dev.cairn.domain.learning.Reading;
import dev.cairn.domain.learning.Submission;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Keeps a run to its plan, and adds up what it gave. */
public final class RunTally {
  private final LearningPlan plan;
  private final List<Learned.Written> written = new ArrayList<>();
  private final List<Learned.Refused> refused = new ArrayList<>();
  private final Set<Message> warnings = new LinkedHashSet<>();
  private int batches;
  private int passages;
  private int tokens;

  public RunTally(LearningPlan plan) {
    if (plan.limit() < 1) {
      throw CairnException.refused(Message.of("{0} must be at least 1.", "limit"));
    }
    this.plan = plan;
  }

  public int nextBudget() {
    return Math.min(plan.budget(), Math.max(1, plan.limit() - tokens));
  }

  /** Counts the reading as handed over, unless it is empty or would pass the limit. */
  public boolean admit(Reading reading) {
    if (reading.passages().isEmpty() || reading.tokens() > plan.limit() - tokens) {
      return false;
    }
    batches++;
    passages += reading.passages().size();
    tokens += reading.tokens();
    return true;
  }

  /** A model cannot have read what it was not given. */
  public static Submission confinedTo(Reading reading, Submission answer) {
    List<String> given = Lists.map(reading.passages(), Reading.Item::id);
    return new Submission(Lists.filter(answer.read(), given::contains), answer.entries());
  }

  /**
   * Adds what an answer to the reading gave.
   *
   * @throws CairnException if it leaves as much unread as before, so that the run would never end
   */
  public void add(Reading reading, Learned learned) {
    int before = written.size() + refused.size();
    learned
        .refused()
        .forEach(it -> refused.add(new Learned.Refused(before + it.index(), it.why())));
    written.addAll(learned.written());
    warnings.addAll(learned.warnings());
    if (learned.remaining() >= reading.passages().size() + reading.remaining()) {
      throw CairnException.refused(Message.of("The answer names none of its passages as read."));
    }
  }

  public LearningRun ended(int unread, Optional<Message> failure) {
    Learned learned = new Learned(written, refused, unread, List.copyOf(warnings));
    return new LearningRun(learned, batches, passages, tokens, failure);
  }
}
