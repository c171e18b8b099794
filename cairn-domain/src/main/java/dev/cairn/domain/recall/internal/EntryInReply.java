package dev.cairn.domain.recall.internal;

import dev.cairn.domain.aging.internal.Aging;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Option;
import dev.cairn.domain.memory.Origin;
import dev.cairn.domain.recall.Ranker.Match;
import dev.cairn.domain.recall.Section;
import dev.cairn.domain.recall.ServedEntry;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * An entry on its way into a reply, which can be given at several lengths.
 *
 * @param rank 0 for an entry that does not match
 */
record EntryInReply(
    Entry entry, Section section, Aging aging, int rank, boolean isStrong, String closestName) {
  /** Lengths in characters to try for each text, down to what still says something. */
  private static final int[] LENGTHS = {4000, 1200, 600, 400, 280, 200, 140, 100, 70, 45, 24};

  private static final int CHARACTERS_PER_ALTERNATIVE = 35;
  private static final int SHORTEST_NAME = 60;
  private static final int LONGEST_CITE = 200;

  /** Real text stays well below this, so a longer form is not worth counting. */
  private static final int MOST_CHARACTERS_PER_TOKEN = 8;

  static EntryInReply unmatched(Entry entry, Aging aging) {
    return new EntryInReply(entry, Section.of(entry), aging, 0, false, "");
  }

  static EntryInReply matched(Entry entry, Section section, Aging aging, int rank, Match match) {
    return new EntryInReply(entry, section, aging, rank, match.sure(), match.name());
  }

  /** The longest form that costs at most {@code tokens}, if any does. */
  Optional<Priced> within(int tokens, ReplyMeter meter) {
    String previous = "";
    for (int length : LENGTHS) {
      ServedEntry served = cutTo(length, meter.language());
      String json = meter.write(served);
      if (json.length() / MOST_CHARACTERS_PER_TOKEN <= tokens && !json.equals(previous)) {
        int cost = meter.count(json);
        if (cost <= tokens) {
          return Optional.of(new Priced(entry, served, cost));
        }
      }
      previous = json;
    }
    return Optional.empty();
  }

  /** An entry with the tokens that it takes. */
  record Priced(Entry source, ServedEntry entry, int tokens) {}

  private ServedEntry cutTo(int length, Language language) {
    GivenTexts said = new GivenTexts();
    String subject = said.once(entry.subject());
    String reason = said.once(entry.reason());
    boolean instructionFirst = section == Section.NO_GO || section == Section.PITFALLS;
    String instruction = instructionFirst ? said.once(entry.instruction()) : "";
    String summary = said.once(entry.summary());
    if (!instructionFirst) {
      instruction = said.once(entry.instruction());
    } else if (section == Section.NO_GO && instruction.isEmpty() && !isLesson()) {
      instruction = summary;
      summary = "";
    }
    return new ServedEntry(
        section,
        entry.id(),
        entry.type(),
        entry.effect(),
        Text.excerpt(entry.domain(), SHORTEST_NAME + 4),
        entry.origin(),
        Text.excerpt(subject, Math.max(length, SHORTEST_NAME)),
        Text.excerpt(summary, length),
        Text.excerpt(instruction, length),
        Text.excerpt(reason, length + length / 2),
        alternatives(length, said),
        rank,
        isStrong,
        note(aging.stale(), length, language),
        note(aging.revisit(), length, language),
        Text.excerpt(aging.citeOf(entry), LONGEST_CITE));
  }

  /** A lesson's summary tells what happened, not what to do. */
  private boolean isLesson() {
    return entry.source().kind().impliedOrigin() == Origin.GIT;
  }

  /** The alternative that the task is about comes first, and is the last to be cut. */
  private List<Option> alternatives(int length, GivenTexts said) {
    List<Option> options = new ArrayList<>();
    for (Option option : entry.rejected()) {
      if (!option.what().isEmpty() && !option.what().equals(entry.subject())) {
        options.add(option.what().equals(closestName) ? 0 : options.size(), option);
      }
    }
    int most = Math.max(1, length / CHARACTERS_PER_ALTERNATIVE);
    List<Option> kept = new ArrayList<>();
    for (Option option : Lists.first(options, most)) {
      int room = option.what().equals(closestName) ? 2 * length : length / 2;
      kept.add(
          new Option(
              Text.excerpt(option.what(), Math.max(length, SHORTEST_NAME)),
              Text.excerpt(said.once(option.reason()), room)));
    }
    if (options.size() > most) {
      kept.add(new Option(Text.CUT, ""));
    }
    return kept;
  }

  private Optional<Message> note(Map<String, Message> notes, int length, Language language) {
    Message note = notes.get(entry.id());
    if (note == null) {
      return Optional.empty();
    }
    String whole = language.say(note);
    String cut = Text.excerpt(whole, Math.max(length, SHORTEST_NAME));
    return Optional.of(cut.equals(whole) ? note : Message.verbatim(cut));
  }
}
