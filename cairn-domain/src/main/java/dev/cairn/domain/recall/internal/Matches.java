package dev.cairn.domain.recall.internal;

import dev.cairn.domain.aging.internal.Aging;
import dev.cairn.domain.evidence.Passage;
import dev.cairn.domain.evidence.internal.CitedPassages;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.recall.ContextRequest;
import dev.cairn.domain.recall.Ranker;
import dev.cairn.domain.recall.Ranker.Corpus;
import dev.cairn.domain.recall.Ranker.Match;
import dev.cairn.domain.recall.Section;
import dev.cairn.domain.recall.ServedPassage;
import dev.cairn.domain.recall.internal.lexical.LexicalRanker;
import dev.cairn.domain.recall.internal.words.Stemmer;
import dev.cairn.domain.text.internal.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The entries and the evidence that match a request, each best first and ranked in one sequence.
 *
 * @param inactiveIds those of them that are candidates or background lessons
 */
record Matches(List<EntryInReply> drafts, List<ServedPassage> quotations, Set<String> inactiveIds) {
  /** No entry's JSON is shorter, so a budget tells how many matches are worth finding. */
  static final int FEWEST_TOKENS_PER_ENTRY = 25;

  static Matches find(
      Ranker ranker,
      Stemmer stemmer,
      Knowledge knowledge,
      ContextRequest request,
      Set<String> excludedIds) {
    Aging aging = knowledge.aging();
    Corpus corpus =
        new Corpus(
            knowledge.revision(),
            Lists.concat(knowledge.entries(), knowledge.candidates()),
            knowledge.background(),
            aging.stale().keySet(),
            knowledge.everydayWords(),
            knowledge.evidence().gathered());
    int limit = Math.max(0, request.budget()) / FEWEST_TOKENS_PER_ENTRY + excludedIds.size();
    List<Match> matches = new ArrayList<>(ranker.rank(corpus, request, limit));
    matches.addAll(inPlaceOfSure(knowledge, matches));
    matches.sort(Match::bestFirst);
    Set<String> ids = new HashSet<>(Lists.map(matches, Match::id));
    ids.removeAll(excludedIds);
    Map<String, Entry> active = among(knowledge.entries(), ids);
    Map<String, Entry> candidates = among(knowledge.candidates(), ids);
    Map<String, Entry> background = among(knowledge.background(), ids);

    List<EntryInReply> drafts = new ArrayList<>();
    List<ServedPassage> quotations = new ArrayList<>();
    Quoting quoting = new Quoting(request.task(), stemmer);
    CitedPassages lessons = new CitedPassages(List.copyOf(background.values()));
    for (Match match : Lists.first(matches, limit)) {
      String id = match.id();
      Entry entry = active.getOrDefault(id, candidates.get(id));
      entry = entry == null && (match.sure() || drafts.isEmpty()) ? background.get(id) : entry;
      int rank = drafts.size() + quotations.size() + 1;
      if (entry != null && ids.remove(id)) {
        Section section = candidates.containsKey(id) ? Section.CANDIDATES : Section.of(entry);
        drafts.add(EntryInReply.matched(entry, section, aging, rank, match));
      } else if (rank <= LexicalRanker.CLOSE_MATCHES && ids.remove(id)) {
        Passage passage = knowledge.evidence().gathered().withId(id).orElse(null);
        if (passage != null && !lessons.contains(passage)) {
          knowledge
              .evidence()
              .servable(passage)
              .ifPresent(it -> quotations.add(quoting.of(it, rank, match.sure())));
        }
      }
    }
    Set<String> inactiveIds = new HashSet<>(candidates.keySet());
    inactiveIds.addAll(background.keySet());
    return new Matches(drafts, quotations, inactiveIds);
  }

  /** An entry is served in place of its passage, and is as sure a match as that. */
  private static List<Match> inPlaceOfSure(Knowledge knowledge, List<Match> matches) {
    List<Match> entries = new ArrayList<>();
    for (Match match : Lists.filter(matches, Match::sure)) {
      Passage passage = knowledge.evidence().gathered().withId(match.id()).orElse(null);
      for (Entry entry :
          passage == null
              ? List.<Entry>of()
              : Lists.concat(knowledge.entries(), knowledge.background())) {
        if (passage != null && CitedPassages.retells(entry, passage)) {
          entries.add(new Match(entry.id(), match.score(), /* sure= */ true));
        }
      }
    }
    return entries;
  }

  private static Map<String, Entry> among(List<Entry> entries, Set<String> ids) {
    Map<String, Entry> found = new HashMap<>();
    for (Entry entry : ids.isEmpty() ? List.<Entry>of() : entries) {
      if (ids.contains(entry.id())) {
        found.put(entry.id(), entry);
      }
    }
    return found;
  }

  Matches strongOnly() {
    return new Matches(
        Lists.filter(drafts, EntryInReply::isStrong),
        Lists.filter(quotations, ServedPassage::strong),
        inactiveIds);
  }
}
