package dev.cairn.domain.handoff.internal;

import dev.cairn.domain.aging.internal.Aging;
import dev.cairn.domain.handoff.Boot;
import dev.cairn.domain.handoff.LogLine;
import dev.cairn.domain.handoff.Note;
import dev.cairn.domain.handoff.internal.BootSection.Line;
import dev.cairn.domain.handoff.internal.BootSection.Part;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryType;
import dev.cairn.domain.memory.Origin;
import dev.cairn.domain.secret.internal.Secrets;
import dev.cairn.domain.store.Damage;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import dev.cairn.domain.trail.internal.Standing;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * Turns a handoff and a project's knowledge into the sections of {@link Boot}. Stored text is
 * indented or follows a bullet, so only Cairn's own words start a line.
 */
final class BootSections {
  private static final int NOW_LINES = 70;
  private static final int STATE_LINES = 45;
  private static final int REJECTIONS = 40;
  private static final int DECISIONS = 20;
  private static final int GOTCHAS = 12;
  private static final int TRAILS = 3;
  private static final int LIST_ITEMS = 10;
  private static final int LOCATION_BYTES = 240;

  private final Language language;
  private final ZoneId zone;
  private final List<BootSection> sections = new ArrayList<>();

  BootSections(Language language, ZoneId zone) {
    this.language = language;
    this.zone = zone;
  }

  /** The sections that have something to say, in their order. */
  List<BootSection> list() {
    sections.sort((one, other) -> one.part().compareTo(other.part()));
    return sections;
  }

  void addWarnings(List<Message> warnings, List<Damage> damage) {
    List<Message> all = new ArrayList<>(warnings);
    for (Damage file : damage) {
      all.add(file.describe());
    }
    addList(Part.WARNINGS, Message.of("Warnings"), said(all), command("doctor"));
  }

  void addNow(Optional<Note> now, CheckoutFacts checkout) {
    if (now.isEmpty()) {
      Message hint = Message.of("Nothing yet. Before you stop, write it: `cairn now --set -`.");
      addList(Part.NOW, Message.verbatim("NOW.md"), said(List.of(hint)), command("now"));
      return;
    }
    Message title = Message.of("NOW.md (where work stands; last updated {0})", date(now.get()));
    addNote(Part.NOW, title, now.get(), NOW_LINES, command("now"));
    List<String> drift = said(checkout.driftFrom(now.get()));
    addList(Part.DRIFT, Message.of("NOW may be out of date"), drift, command("wrap"));
  }

  void addState(Note state) {
    Message title = Message.of("STATE.md (last updated {0})", date(state));
    addNote(Part.STATE, title, state, STATE_LINES, command("state"));
  }

  void addLooseEnds(LooseEnds ends) {
    Message title = Message.of("Unresolved in the last session");
    addList(Part.UNRESOLVED, title, ends.unresolved(), command("status"));
    Set<String> unnamed = new TreeSet<>(ends.uncommitted().orElse(Set.of()));
    List<String> others = new ArrayList<>();
    int detailed = 0;
    for (Standing session : ends.sessions()) {
      TrailText text = new TrailText(session, ends, language, zone);
      if (session.isUnfinished() && detailed++ < TRAILS) {
        List<Line> lines = Lists.map(text.details(), line -> bullet(line, ""));
        add(Part.TRAIL, text.title(), lines, lines.size(), command("boot"));
        text.namedUncommitted().forEach(unnamed::remove);
      } else if (others.size() < TRAILS || session.isUnfinished()) {
        others.add(text.line());
      }
    }
    addList(Part.OTHER_SESSIONS, Message.of("Recent sessions"), others, command("boot"));
    boolean all = unnamed.size() == ends.uncommitted().orElse(Set.of()).size();
    List<Line> files =
        Lists.map(
            Lists.first(new ArrayList<>(unnamed), LIST_ITEMS),
            file -> bullet(Secrets.without(file), ""));
    add(
        Part.UNCOMMITTED,
        all ? Message.of("Uncommitted files") : Message.of("Other uncommitted files"),
        files,
        unnamed.size(),
        Message.verbatim("`git status`"));
  }

  void addLog(List<LogLine> log, String location) {
    List<Line> lines =
        Lists.map(Lists.first(log, BootWriter.LOG_LINES), line -> bullet(line.display(), ""));
    Message file = Message.verbatim(JsonSize.shorten(Text.oneLine(location), LOCATION_BYTES));
    Message title =
        log.size() > lines.size()
            ? Message.of(
                "LOG.md (last {0}; the rest: `cairn find WORDS`, or {1})", lines.size(), file)
            : Message.of("LOG.md (newest first)");
    add(Part.LOG, title, lines, lines.size(), file);
  }

  void addEntries(List<Entry> entries, Aging aging) {
    Shortlist rejections = new Shortlist(REJECTIONS, aging);
    Shortlist decisions = new Shortlist(DECISIONS, aging);
    Shortlist gotchas = new Shortlist(GOTCHAS, aging);
    for (int i = entries.size() - 1; i >= 0; i--) {
      Entry entry = entries.get(i);
      Shortlist others = entry.isGotcha() ? gotchas : decisions;
      (entry.rejectsSubject() ? rejections : others).offer(entry);
    }
    addEntries(Part.REJECTIONS, Message.of("Rejected: do not propose again"), rejections, aging);
    addEntries(Part.DECISIONS, Message.of("Decisions"), decisions, aging);
    addEntries(Part.GOTCHAS, Message.of("Gotchas"), gotchas, aging);
  }

  /** A constraint waits for a person, but the agent that would break it does not. */
  void addUnconfirmed(List<Entry> candidates) {
    List<Entry> constraints = Lists.filter(candidates, Entry::isGlobal);
    Message title =
        Message.of("Unconfirmed constraints: reported, and waiting for a person's review");
    List<String> lines =
        Lists.map(
            constraints,
            it ->
                (it.rejectsSubject()
                    ? language.say(Message.of("No-go: {0}", describe(it)))
                    : describe(it)));
    addList(Part.UNCONFIRMED, title, lines, command("review list"));
  }

  private void addEntries(Part part, Message title, Shortlist shortlist, Aging aging) {
    List<Line> lines =
        Lists.map(
            shortlist.entries(),
            entry -> bullet(marks(entry, aging) + describe(entry), entry.id()));
    add(part, title, lines, shortlist.offered(), command("memory list"));
  }

  private String describe(Entry entry) {
    StringBuilder line = new StringBuilder(entry.subject());
    if (entry.isGotcha()) {
      append(line, " → ", Message.of("Cause: {0}", entry.reason()), entry.reason());
      append(line, " → ", Message.of("Fix: {0}", entry.instruction()), entry.instruction());
      return line.toString();
    }
    List<String> names = entry.rejectedNames();
    names.remove(entry.subject());
    String rejected = String.join("; ", names);
    append(line, " | ", Message.verbatim(entry.reason()), entry.reason());
    append(line, " | ", Message.of("Rejected: {0}", rejected), rejected);
    append(line, " | ", Message.verbatim(entry.day()), entry.day());
    return line.toString();
  }

  /** Marks come first, where shortening the line cannot lose them. */
  private String marks(Entry entry, Aging aging) {
    List<Message> marks = new ArrayList<>();
    if (entry.type() == EntryType.DEBT) {
      marks.add(Message.of("accepted debt"));
    }
    if (entry.origin() == Origin.GIT) {
      marks.add(Message.of("from Git"));
    }
    Message revisit = aging.revisit().get(entry.id());
    if (revisit != null) {
      marks.add(Message.of("revisit: {0}", revisit));
    }
    Message stale = aging.stale().get(entry.id());
    if (stale != null) {
      marks.add(Message.of("stale: {0}", stale));
    }
    return marks.isEmpty() ? "" : "[" + String.join("; ", said(marks)) + "] ";
  }

  private void append(StringBuilder line, String separator, Message part, String value) {
    if (!value.isEmpty()) {
      line.append(separator).append(language.say(part));
    }
  }

  private void addNote(Part part, Message title, Note note, int cap, Message seeRest) {
    List<String> all = note.lines();
    List<Line> lines = new ArrayList<>();
    for (String stored : Lists.first(all, cap)) {
      String line = Text.printable(stored).stripTrailing();
      String indent = line.stripLeading().startsWith("---") ? "  \\" : "  ";
      lines.add(new Line(line.isEmpty() ? "" : indent + line, ""));
    }
    add(part, title, lines, all.size(), seeRest);
  }

  private void addList(Part part, Message title, List<String> items, Message seeRest) {
    List<Line> lines = Lists.map(Lists.first(items, LIST_ITEMS), item -> bullet(item, ""));
    add(part, title, lines, items.size(), seeRest);
  }

  private void add(Part part, Message title, List<Line> lines, int total, Message seeRest) {
    if (total > 0) {
      sections.add(new BootSection(part, title, lines, total, seeRest, language));
    }
  }

  private List<String> said(List<Message> messages) {
    return Lists.map(messages, language::say);
  }

  private LocalDate date(Note note) {
    return LocalDate.ofInstant(note.writtenAt(), zone);
  }

  private static Line bullet(String text, String entryId) {
    return new Line("- " + Text.oneLine(text), entryId);
  }

  private static Message command(String arguments) {
    return Message.verbatim("`cairn " + arguments + "`");
  }
}
