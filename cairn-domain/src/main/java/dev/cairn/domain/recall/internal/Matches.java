package dev.cairn.domain.recall.internal;

import dev.cairn.domain.aging.internal.Aging;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.recall.ContextRequest;
import dev.cairn.domain.recall.Section;
import dev.cairn.domain.recall.internal.lexical.Corpus;
import dev.cairn.domain.recall.internal.lexical.Match;
import dev.cairn.domain.recall.internal.lexical.Ranker;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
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
    List<Entry> all = new ArrayList<>(knowledge.entries());
    int candidatesFrom = all.size();
    all.addAll(knowledge.candidates());
    int backgroundFrom = all.size();
    all.addAll(knowledge.background());
    Aging aging = knowledge.aging();
    Corpus corpus = new Corpus(knowledge.revision(), all, backgroundFrom, aging.stale().keySet());
    int limit = Math.max(0, request.budget()) / FEWEST_TOKENS_PER_ENTRY + excludedIds.size();

    List<EntryInReply> drafts = new ArrayList<>();
    Set<String> inactiveIds = new HashSet<>();
    for (Match match : ranker.rank(corpus, request.task(), request.files(), limit)) {
      Entry entry = all.get(match.position());
      boolean active = match.position() < candidatesFrom;
      boolean candidate = !active && match.position() < backgroundFrom;
      if (!active) {
        inactiveIds.add(entry.id());
      }
      if (!excludedIds.contains(entry.id())) {
        Section section = candidate ? Section.CANDIDATES : Section.of(entry);
        drafts.add(EntryInReply.matched(entry, section, aging, drafts.size() + 1, match));
      }
    }
    return new Matches(drafts, inactiveIds);
  }

  Matches strongOnly() {
    List<EntryInReply> strong = new ArrayList<>();
    for (EntryInReply draft : drafts) {
      if (draft.isStrong()) {
        strong.add(draft);
      }
    }
    return new Matches(strong, inactiveIds);
  }
}
