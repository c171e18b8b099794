package dev.cairn.domain.recall.internal;

import dev.cairn.domain.aging.internal.Aging;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.recall.ContextRequest;
import dev.cairn.domain.recall.Ranker;
import dev.cairn.domain.recall.Ranker.Corpus;
import dev.cairn.domain.recall.Ranker.Match;
import dev.cairn.domain.recall.Section;
import dev.cairn.domain.text.internal.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The entries that match a request, best first.
 *
 * @param inactiveIds those of them that are candidates or background lessons
 */
record Matches(List<EntryInReply> drafts, Set<String> inactiveIds) {
  /** No entry's JSON is shorter, so a budget tells how many matches are worth finding. */
  static final int FEWEST_TOKENS_PER_ENTRY = 25;

  static Matches find(
      Ranker ranker, Knowledge knowledge, ContextRequest request, Set<String> excludedIds) {
    Aging aging = knowledge.aging();
    Corpus corpus =
        new Corpus(
            knowledge.revision(),
            Lists.concat(knowledge.entries(), knowledge.candidates()),
            knowledge.background(),
            aging.stale().keySet(),
            knowledge.everydayWords());
    int limit = Math.max(0, request.budget()) / FEWEST_TOKENS_PER_ENTRY + excludedIds.size();
    List<Match> matches = new ArrayList<>(ranker.rank(corpus, request, limit));
    matches.sort(Matches::bestFirst);
    Set<String> ids = new HashSet<>(Lists.map(matches, Match::id));
    ids.removeAll(excludedIds);
    Map<String, Entry> active = among(knowledge.entries(), ids);
    Map<String, Entry> candidates = among(knowledge.candidates(), ids);
    Map<String, Entry> background = among(knowledge.background(), ids);

    List<EntryInReply> drafts = new ArrayList<>();
    for (Match match : Lists.first(matches, limit)) {
      String id = match.id();
      Entry entry = active.getOrDefault(id, candidates.get(id));
      entry = entry == null && (match.sure() || drafts.isEmpty()) ? background.get(id) : entry;
      if (entry != null && ids.remove(id)) {
        Section section = candidates.containsKey(id) ? Section.CANDIDATES : Section.of(entry);
        drafts.add(EntryInReply.matched(entry, section, aging, drafts.size() + 1, match));
      }
    }
    Set<String> inactiveIds = new HashSet<>(candidates.keySet());
    inactiveIds.addAll(background.keySet());
    return new Matches(drafts, inactiveIds);
  }

  private static int bestFirst(Match one, Match other) {
    return one.sure() == other.sure()
        ? Double.compare(other.score(), one.score())
        : Boolean.compare(other.sure(), one.sure());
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
    return new Matches(Lists.filter(drafts, EntryInReply::isStrong), inactiveIds);
  }
}
