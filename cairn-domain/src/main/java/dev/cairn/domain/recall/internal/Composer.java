package dev.cairn.domain.recall.internal;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.recall.ContextReply;
import dev.cairn.domain.recall.ContextRequest;
import dev.cairn.domain.recall.Section;
import dev.cairn.domain.recall.ServedPassage;
import dev.cairn.domain.recall.internal.lexical.LexicalRanker;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import dev.cairn.domain.text.internal.Top;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Decides what goes into one context reply, in which order, and how much room each part gets. */
record Composer(Knowledge knowledge, ContextRequest request, Matches matches, ReplyMeter meter) {
  private static final int OTHER_NO_GO_TOKENS = 200;
  private static final int LONGEST_NAME = 60;
  private static final int TOKENS_PER_NAME = 8;

  /** No entry is shortened below this just to leave room for others. */
  private static final int FAIR_ENTRY_TOKENS = 160;

  /** Only the matches, for a reader who did not ask. */
  ContextReply matchesAlone() {
    int budget = request.budget();
    ReplyBuilder reply = new ReplyBuilder(knowledge, matches.inactiveIds(), 0, budget, meter);
    addInOrder(reply, matches.drafts(), budget);
    matches.quotations().forEach(reply::add);
    return reply.build();
  }

  /** A conflict shows only once the entries are chosen, and its warning needs room of its own. */
  ContextReply everything() {
    ReplyBuilder reply = compose(knowledge.warnings());
    List<Message> warnings = new ArrayList<>(new ReplyConflicts(reply.active()).warnings());
    if (warnings.isEmpty()) {
      return reply.build();
    }
    warnings.addAll(knowledge.warnings());
    return compose(warnings).build();
  }

  private ReplyBuilder compose(List<Message> warnings) {
    int budget = request.budget();
    ReplyBuilder reply =
        new ReplyBuilder(knowledge, matches.inactiveIds(), warnings.size(), budget, meter);
    reply.addWarnings(warnings, budget / 5);
    reply.addStoredGuidance(budget / 16);
    reply.addDomains(TouchedDomains.by(request, matches.drafts(), knowledge), budget / 16);

    NewestByKind newest = NewestByKind.among(knowledge, budget / 2);
    boolean othersMatch = Lists.any(matches.drafts(), match -> !match.entry().isGlobal());
    int forDue = newest.due().kept().isEmpty() ? 0 : Math.min(budget / 4, reply.room() / 2);
    int forStanding = othersMatch ? Math.min(budget / 2, reply.room() * 2 / 3) : reply.room();
    int before = reply.room();
    addInOrder(reply, drafts(newest.global().kept()), forStanding - forDue);
    addInOrder(reply, drafts(newest.due().kept()), forDue);
    addInOrder(reply, drafts(newest.global().kept()), forStanding - (before - reply.room()));
    addMatches(reply, newest);
    if (request.isGeneral()) {
      addOverview(reply, newest);
    } else {
      addRemainingNoGos(reply, newest);
    }
    return reply;
  }

  /**
   * Adds entries until one does not fit. An oversized entry is shortened, and so is one that would
   * otherwise be missed though it is the first or a sure match.
   *
   * @return whether there was room for all
   */
  private boolean addInOrder(ReplyBuilder reply, List<EntryInReply> drafts, int tokens) {
    int floor = Math.max(0, reply.room() - tokens);
    for (int i = 0; i < drafts.size(); i++) {
      EntryInReply draft = drafts.get(i);
      if (reply.has(draft.entry())) {
        continue;
      }
      int left = reply.room() - floor;
      if (left < Matches.FEWEST_TOKENS_PER_ENTRY) {
        return false;
      }
      int share = Math.max(FAIR_ENTRY_TOKENS, request.budget() / (draft.isStrong() ? 2 : 4));
      Optional<EntryInReply.Priced> priced = draft.within(share, meter);
      boolean added =
          (priced.isPresent() && priced.get().tokens() <= left && reply.add(priced.get()))
              || ((draft.isStrong() || (i == 0 && draft.rank() <= LexicalRanker.CLOSE_MATCHES))
                  && reply.addShortened(draft, left));
      if (!added && priced.isPresent()) {
        return false;
      }
    }
    return true;
  }

  /** Distant guesses leave room for the names of no-gos, which tell more for their tokens. */
  private void addMatches(ReplyBuilder reply, NewestByKind newest) {
    List<EntryInReply> all = matches.drafts();
    for (ServedPassage quotation : matches.quotations()) {
      addInOrder(reply, Lists.filter(all, it -> it.rank() < quotation.rank()), request.budget());
      reply.add(quotation);
    }
    int close = 0;
    while (close < all.size()
        && (all.get(close).rank() <= LexicalRanker.CLOSE_MATCHES || all.get(close).isStrong())) {
      close++;
    }
    if (addInOrder(reply, all.subList(0, close), request.budget())) {
      int forNames = TOKENS_PER_NAME * remaining(newest.in(Section.NO_GO), reply).size();
      int tokens = reply.room() - Math.min(OTHER_NO_GO_TOKENS, forNames);
      addInOrder(reply, all.subList(close, all.size()), tokens);
    }
  }

  /** With no task to go by: no-gos, debts and decisions, and the names of no-gos that are left. */
  private void addOverview(ReplyBuilder reply, NewestByKind newest) {
    List<Entry> noGos = newest.in(Section.NO_GO).kept();
    int forNames = Math.min(OTHER_NO_GO_TOKENS, reply.room() / 3);
    addInOrder(reply, drafts(noGos), reply.room() - forNames);
    addRemainingNoGos(reply, newest);
    for (Section section : List.of(Section.ACTIVE_DEBT, Section.DECISIONS, Section.PITFALLS)) {
      addInOrder(reply, drafts(newest.in(section).kept()), request.budget());
    }
  }

  private void addRemainingNoGos(ReplyBuilder reply, NewestByKind newest) {
    Top<Entry> noGos = newest.in(Section.NO_GO);
    List<Entry> remaining = remaining(noGos, reply);
    int tokens = Math.min(OTHER_NO_GO_TOKENS, reply.room());
    if (noGos.offered() == noGos.kept().size() && addAllInFull(reply, remaining, tokens)) {
      return;
    }
    List<String> names =
        Lists.map(
            Lists.first(remaining, tokens / 2),
            entry -> Text.excerpt(entry.subject(), LONGEST_NAME));
    reply.addNames(names, tokens);
  }

  private static List<Entry> remaining(Top<Entry> noGos, ReplyBuilder reply) {
    return Lists.filter(noGos.kept(), entry -> !reply.has(entry));
  }

  private boolean addAllInFull(ReplyBuilder reply, List<Entry> entries, int tokens) {
    if (entries.size() * Matches.FEWEST_TOKENS_PER_ENTRY > tokens) {
      return false;
    }
    List<EntryInReply.Priced> all = new ArrayList<>();
    int left = tokens;
    for (Entry entry : entries) {
      Optional<EntryInReply.Priced> priced =
          EntryInReply.unmatched(entry, knowledge.aging()).within(request.budget(), meter);
      if (priced.isEmpty() || priced.get().tokens() > left) {
        return false;
      }
      left -= priced.get().tokens();
      all.add(priced.get());
    }
    for (EntryInReply.Priced priced : all) {
      reply.add(priced);
    }
    return true;
  }

  /** Those of the entries that match come first, and keep their rank. */
  private List<EntryInReply> drafts(List<Entry> entries) {
    Map<String, Entry> unmatched = new LinkedHashMap<>();
    for (Entry entry : entries) {
      unmatched.put(entry.id(), entry);
    }
    List<EntryInReply> drafts = new ArrayList<>();
    for (EntryInReply match : matches.drafts()) {
      if (unmatched.remove(match.entry().id()) != null) {
        drafts.add(match);
      }
    }
    for (Entry entry : unmatched.values()) {
      drafts.add(EntryInReply.unmatched(entry, knowledge.aging()));
    }
    return drafts;
  }
}
