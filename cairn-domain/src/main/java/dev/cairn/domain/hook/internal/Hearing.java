package dev.cairn.domain.hook.internal;

import dev.cairn.domain.hook.HookEvent;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.recall.ContextReply;
import dev.cairn.domain.recall.ContextRequest;
import dev.cairn.domain.recall.ServedEntry;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.usage.internal.Said;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What every moment works with: the project, the session that listens, and the words for it. */
record Hearing(HookFacts facts, Session session, Remarks remarks, Said said, Instant now) {
  /** For the entries of one answer. What the agent is to do with them comes on top. */
  static final int TOKENS = 300;

  private static final int LONGEST_TEXT = 400;

  boolean isOff(HookEvent.Switch wanted) {
    return wanted.isOff(facts.switchedOff());
  }

  Offers offers() {
    return new Offers(session, remarks.language());
  }

  /** The sure matches that the agent does not know yet. */
  ContextReply sureOf(String task, List<String> files, Set<String> excludedIds) {
    Set<String> known = new HashSet<>(session.told());
    known.addAll(excludedIds);
    return facts.strongMatches(new ContextRequest(task, files, TOKENS), known);
  }

  /** Those of its entries that fit, which then count as told. */
  List<ServedEntry> news(ContextReply sure) {
    return tell(sure.entries(), "");
  }

  /** Those of the entries that fit, and that were not told on this kind of occasion before. */
  List<ServedEntry> news(List<Entry> entries, String occasion) {
    List<Entry> fresh = Lists.filter(entries, entry -> !session.knows(occasion + entry.id()));
    return fresh.isEmpty()
        ? List.of()
        : tell(
            Lists.map(
                Lists.first(fresh, Remarks.MOST_LINES),
                it -> Unranked.of(it, facts.aging(), LONGEST_TEXT)),
            occasion);
  }

  private List<ServedEntry> tell(List<ServedEntry> entries, String occasion) {
    List<ServedEntry> fitting = remarks.fitting(entries, TOKENS);
    for (ServedEntry entry : fitting) {
      session.tell(entry.id());
      session.tell(occasion + entry.id());
    }
    said.tell(Lists.map(fitting, ServedEntry::id));
    return fitting;
  }
}
