package dev.cairn.domain.recall.internal;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.recall.ContextReply;
import dev.cairn.domain.recall.ContextRequest;
import dev.cairn.domain.recall.Section;
import dev.cairn.domain.recall.internal.lexical.Ranker;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Decides what goes into one context reply, in which order, and how much room each part gets. */
final class Composer {
  private static final int OTHER_NO_GO_TOKENS = 200;
  private static final int LONGEST_NAME = 60;
  private static final int TOKENS_PER_NAME = 8;

  /** No entry is shortened below this just to leave room for others. */
  private static final int FAIR_ENTRY_TOKENS = 160;

  private final Knowledge knowledge;
  private final ContextRequest request;
  private final Matches matches;
  private final ReplyMeter meter;
  private final int budget;

  Composer(Knowledge knowledge, ContextRequest request, Matches matches, ReplyMeter meter) {
    this.knowledge = knowledge;
    this.request = request;
    this.matches = matches;
    this.meter = meter;
    budget = request.budget();
  }

  /** Only the matches, for a reader who did not ask. */
  ContextReply matchesAlone() {
    ReplyBuilder reply = new ReplyBuilder(knowledge, matches.inactiveIds(), 0, budget, meter);
    addInOrder(reply, matches.drafts(), budget);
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
    ReplyBuilder reply =
        new ReplyBuilder(knowledge, matches.inactiveIds(), warnings.size(), budget, meter);
    reply.addWarnings(warnings, budget / 5);
    reply.addStoredGuidance(budget / 16);
    reply.addDomains(TouchedDomains.by(request, matches.drafts(), knowledge), budget / 16);

    NewestByKind newestByKind = new NewestByKind(knowledge, budget / 2);
    boolean othersMatch = false;
    for (EntryInReply match : matches.drafts()) {
      othersMatch |= !match.entry().isGlobal();
    }
    int forDue = newestByKind.due().isEmpty() ? 0 : Math.min(budget / 4, reply.room() / 2);
    int forStanding = othersMatch ? Math.min(budget / 2, reply.room() * 2 / 3) : reply.room();
    int before = reply.room();
    addInOrder(reply, drafts(newestByKind.global()), forStanding - forDue);
    addInOrder(reply, drafts(newestByKind.due()), forDue);
    addInOrder(reply, drafts(newestByKind.global()), forStanding - (before - reply.room()));
    addMatches(reply, newestByKind);
    if (request.isGeneral()) {
      addOverview(reply, newestByKind);
    } else {
      addRemainingNoGos(reply, newestByKind);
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
      int share = Math.max(FAIR_ENTRY_TOKENS, budget / (draft.isStrong() ? 2 : 4));
      Optional<EntryInReply.Priced> priced = draft.within(share, meter);
      boolean added =
          (priced.isPresent() && priced.get().tokens() <= left && reply.add(priced.get()))
              || ((draft.isStrong() || (i == 0 && draft.rank() <= Ranker.CLOSE_MATCHES))
                  && reply.addShortened(draft, left));
      if (!added && priced.isPresent()) {
        return false;
      }
    }
    return true;
  }

  /** Distant guesses leave room for the names of no-gos, which tell more for their tokens. */
  private void addMatches(ReplyBuilder reply, NewestByKind newestByKind) {
    List<EntryInReply> all = matches.drafts();
    int close = Math.min(Ranker.CLOSE_MATCHES, all.size());
    while (close < all.size() && all.get(close).isStrong()) {
      close++;
    }
    if (addInOrder(reply, all.subList(0, close), budget)) {
      int forNames = TOKENS_PER_NAME * remaining(newestByKind.in(Section.NO_GO), reply).size();
      int tokens = reply.room() - Math.min(OTHER_NO_GO_TOKENS, forNames);
      addInOrder(reply, all.subList(close, all.size()), tokens);
    }
  }

  /** With no task to go by: no-gos, debts and decisions, and the names of no-gos that are left. */
  private void addOverview(ReplyBuilder reply, NewestByKind newestByKind) {
    List<Entry> noGos = newestByKind.in(Section.NO_GO).entries();
    int forNames = Math.min(OTHER_NO_GO_TOKENS, reply.room() / 3);
    addInOrder(reply, drafts(noGos), reply.room() - forNames);
    addRemainingNoGos(reply, newestByKind);
    for (Section section : List.of(Section.ACTIVE_DEBT, Section.DECISIONS, Section.PITFALLS)) {
      addInOrder(reply, drafts(newestByKind.in(section).entries()), budget);
    }
  }

  private void addRemainingNoGos(ReplyBuilder reply, NewestByKind newestByKind) {
    Newest noGos = newestByKind.in(Section.NO_GO);
    List<Entry> remaining = remaining(noGos, reply);
    int tokens = Math.min(OTHER_NO_GO_TOKENS, reply.room());
    if (noGos.keptAll() && addAllInFull(reply, remaining, tokens)) {
      return;
    }
    List<String> names = new ArrayList<>();
    for (Entry entry : remaining.subList(0, Math.min(remaining.size(), tokens / 2))) {
      names.add(Text.excerpt(entry.subject(), LONGEST_NAME));
    }
    reply.addNames(names, tokens);
  }

  private static List<Entry> remaining(Newest shelf, ReplyBuilder reply) {
    List<Entry> remaining = new ArrayList<>();
    for (Entry entry : shelf.entries()) {
      if (!reply.has(entry)) {
        remaining.add(entry);
      }
    }
    return remaining;
  }

  private boolean addAllInFull(ReplyBuilder reply, List<Entry> entries, int tokens) {
    if (entries.size() * Matches.FEWEST_TOKENS_PER_ENTRY > tokens) {
      return false;
    }
    List<EntryInReply.Priced> all = new ArrayList<>();
    int left = tokens;
    for (Entry entry : entries) {
      Optional<EntryInReply.Priced> priced =
          EntryInReply.unmatched(entry, knowledge.aging()).within(budget, meter);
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
