package dev.cairn.domain.recall.internal;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.evidence.Passage;
import dev.cairn.domain.evidence.internal.CheckedEvidence;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.recall.ContextReply;
import dev.cairn.domain.recall.ContextRequest;
import dev.cairn.domain.recall.Hit;
import dev.cairn.domain.recall.PlanReply;
import dev.cairn.domain.recall.Ranker;
import dev.cairn.domain.recall.ServedPassage;
import dev.cairn.domain.recall.internal.words.Stemmer;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.TokenCounter;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Answers questions from what a project knows. It is safe for threads. */
public final class Recall {
  private final Ranker ranker;
  private final Stemmer stemmer;
  private final ReplyMeter meter;

  public Recall(Ranker ranker, Stemmer stemmer, TokenCounter counter, Language language) {
    this.ranker = ranker;
    this.stemmer = stemmer;
    meter = new ReplyMeter(counter, language);
  }

  /**
   * What an agent should know before the task. The reply's JSON never exceeds the budget.
   *
   * @throws CairnException if the budget is too small for a reply with no entries
   */
  public ContextReply context(Knowledge knowledge, ContextRequest request) {
    Matches matches = Matches.find(ranker, stemmer, knowledge, request, Set.of());
    return new Composer(knowledge, request, matches, meter).everything();
  }

  /** Only the matches that are beyond doubt, and no warnings; often there are none. */
  public ContextReply strongMatches(
      Knowledge knowledge, ContextRequest request, Set<String> excludedIds) {
    Matches matches = Matches.find(ranker, stemmer, knowledge, request, excludedIds).strongOnly();
    return new Composer(knowledge, request, matches, meter).matchesAlone();
  }

  /** What the comments, pins and bans say that an edit touches. */
  public List<ServedPassage> touchedBy(
      CheckedEvidence evidence, String path, String before, String after) {
    List<ServedPassage> quotations = new ArrayList<>();
    for (Passage passage : evidence.touchedBy(path, before, after)) {
      quotations.add(
          new Quoting("", stemmer).of(passage, quotations.size() + 1, /* strong= */ true));
    }
    return quotations;
  }

  /** The constraints on a task and the direction that past decisions point to. */
  public PlanReply plan(Knowledge knowledge, String task) {
    if (task.isBlank()) {
      throw CairnException.refused(Message.of("Give the task to plan."));
    }
    ContextRequest request = ContextRequest.of(task);
    Matches matches = Matches.find(ranker, stemmer, knowledge, request, Set.of());
    ContextReply context = new Composer(knowledge, request, matches, meter).everything();
    return new Planner(knowledge, context, matches).plan(request, meter);
  }

  /**
   * Everything that has the words, as a substring or in other forms, best first. Equal hits keep
   * the order in which they were given.
   *
   * @param entries of any status
   */
  public List<Hit> find(
      String words,
      String project,
      List<Entry> entries,
      List<HandoffLine> passages,
      CheckedEvidence evidence) {
    return new Finder(words, project, stemmer).find(entries, passages, evidence);
  }
}
