package dev.cairn.domain.recall.internal;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.recall.ContextReply;
import dev.cairn.domain.recall.DomainCount;
import dev.cairn.domain.recall.Section;
import dev.cairn.domain.recall.ServedEntry;
import dev.cairn.domain.recall.ServedPassage;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * Collects the parts of a context reply and keeps count of the room that is left. Parts are priced
 * one by one, which is close; {@link #build} then measures the whole, which is exact.
 */
final class ReplyBuilder {
  private static final int LONGEST_PROJECT_NAME = 64;
  private static final int LONGEST_ADVICE = 160;
  private static final int LIST_KEY_TOKENS = 4;

  private final Knowledge knowledge;
  private final ReplyMeter meter;
  private final int budget;
  private final int warningCount;
  private final List<Message> guidance = new ArrayList<>();
  private final List<DomainCount> domains = new ArrayList<>();
  private final List<ServedEntry> entries = new ArrayList<>();
  private final List<ServedPassage> quotations = new ArrayList<>();
  private final List<Entry> active = new ArrayList<>();
  private final List<String> names = new ArrayList<>();
  private final Set<String> servedIds = new HashSet<>();
  private final Set<String> inactiveIds;
  private final Set<Section> sections = new HashSet<>(List.of(Section.NO_GO, Section.ACTIVE_DEBT));
  private List<Message> warnings;
  private int room;

  /**
   * Starts with the empty reply, and refuses a budget that is too small for it.
   *
   * @param inactiveIds the candidates and background lessons that may be added
   */
  ReplyBuilder(
      Knowledge knowledge,
      Set<String> inactiveIds,
      int warningCount,
      int budget,
      ReplyMeter meter) {
    this.knowledge = knowledge;
    this.inactiveIds = inactiveIds;
    this.warningCount = warningCount;
    this.budget = budget;
    this.meter = meter;
    guidance.add(knowledge.stage().advice());
    warnings = Warnings.counted(warningCount);
    int least = meter.count(reply());
    if (budget < least) {
      throw CairnException.refused(
          Message.of("A budget of {0} tokens is too small. Give at least {1}.", budget, least));
    }
    room = budget - least;
  }

  int room() {
    return room;
  }

  boolean has(Entry entry) {
    return servedIds.contains(entry.id());
  }

  /** The active entries that have been added. */
  List<Entry> active() {
    return active;
  }

  void addWarnings(List<Message> all, int tokens) {
    int refund = cost(warnings);
    warnings = Warnings.within(all, Math.min(tokens, room), meter);
    room += refund - cost(warnings);
  }

  /** Adds the advice that was stored with the stage, as far as {@code tokens} go. */
  void addStoredGuidance(int tokens) {
    int floor = Math.max(0, room - tokens);
    String builtIn = knowledge.stage().advice().toString();
    for (String advice : knowledge.stage().bindingGuidance()) {
      String line = Text.excerpt(advice, LONGEST_ADVICE);
      if (!line.equals(builtIn) && spend(meter.countItem(line), floor)) {
        guidance.add(Message.verbatim(line));
      }
    }
  }

  void addDomains(List<DomainCount> touched, int tokens) {
    int floor = Math.max(0, room - tokens);
    for (DomainCount domain : touched) {
      if (spend(meter.count(domain), floor)) {
        domains.add(domain);
      }
    }
  }

  /** Adds an entry if there is room for it, and says whether there was. */
  boolean add(EntryInReply.Priced priced) {
    ServedEntry entry = priced.entry();
    if (!spend(priced.tokens() + (sections.contains(entry.section()) ? 0 : LIST_KEY_TOKENS), 0)) {
      return false;
    }
    sections.add(entry.section());
    servedIds.add(entry.id());
    if (!inactiveIds.contains(entry.id())) {
      active.add(priced.source());
    }
    return entries.add(entry);
  }

  /** Adds a quotation if there is room for it. */
  void add(ServedPassage quotation) {
    if (spend(meter.count(quotation) + (quotations.isEmpty() ? LIST_KEY_TOKENS : 1), 0)) {
      quotations.add(quotation);
    }
  }

  /** Adds the longest form of an entry that costs at most {@code tokens} and fits. */
  boolean addShortened(EntryInReply draft, int tokens) {
    return draft
        .within(Math.min(tokens, room - LIST_KEY_TOKENS), meter)
        .map(this::add)
        .orElse(false);
  }

  /** Adds the names that are not yet in the reply, as far as {@code tokens} go. */
  void addNames(List<String> subjects, int tokens) {
    int floor = Math.max(0, room - tokens) + LIST_KEY_TOKENS + 1;
    Set<String> given =
        new HashSet<>(Lists.map(entries, it -> it.subject().toLowerCase(Locale.ROOT)));
    for (String name : subjects) {
      if (given.add(name.toLowerCase(Locale.ROOT))) {
        if (!spend(meter.countItem(name), floor)) {
          return;
        }
        names.add(name);
      }
    }
  }

  ContextReply build() {
    ContextReply reply = reply();
    while (meter.count(reply) > budget) {
      dropLeastUseful();
      reply = reply();
    }
    return reply;
  }

  /** Ends at the empty reply, which is known to fit. */
  private void dropLeastUseful() {
    for (List<?> parts :
        List.of(names, domains, guidance.subList(1, guidance.size()), quotations, entries)) {
      if (!parts.isEmpty()) {
        parts.remove(parts.size() - 1);
        return;
      }
    }
    warnings = Warnings.counted(warningCount);
  }

  private boolean spend(int tokens, int floor) {
    boolean affordable = room - tokens >= floor;
    room -= affordable ? tokens : 0;
    return affordable;
  }

  private int cost(List<Message> messages) {
    int tokens = 0;
    for (Message message : messages) {
      tokens += meter.countItem(meter.language().say(message));
    }
    return tokens;
  }

  private ContextReply reply() {
    int omitted = knowledge.entries().size();
    for (ServedEntry entry : entries) {
      omitted -= inactiveIds.contains(entry.id()) ? 0 : 1;
    }
    String project = Text.excerpt(knowledge.project(), LONGEST_PROJECT_NAME);
    List<ServedEntry> matches = Lists.filter(entries, ServedEntry::isMatch);
    matches.sort((one, other) -> one.rank() - other.rank());
    // The matches are numbered again, since some that were ranked may not have been added.
    List<Integer> ranks = new ArrayList<>(Lists.map(matches, ServedEntry::rank));
    quotations.forEach(quotation -> ranks.add(quotation.rank()));
    Collections.sort(ranks);
    List<ServedEntry> ordered = Lists.map(matches, it -> it.withRank(ranks.indexOf(it.rank()) + 1));
    ordered.addAll(Lists.filter(entries, entry -> !entry.isMatch()));
    List<ServedPassage> evidence =
        Lists.map(quotations, it -> it.withRank(ranks.indexOf(it.rank()) + 1));
    return new ContextReply(
        project, knowledge.stage(), guidance, domains, ordered, names, warnings, omitted, evidence);
  }
}
