package dev.cairn.domain.hook.internal;

import dev.cairn.domain.check.Finding;
import dev.cairn.domain.handoff.Boot;
import dev.cairn.domain.hook.FileEdit;
import dev.cairn.domain.hook.HookEvent;
import dev.cairn.domain.hook.HookReply;
import dev.cairn.domain.recall.ContextReply;
import dev.cairn.domain.recall.ContextRequest;
import dev.cairn.domain.recall.ServedEntry;
import dev.cairn.domain.recall.ServedPassage;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Spelled;
import dev.cairn.domain.text.TokenCounter;
import dev.cairn.domain.text.internal.Glob;
import dev.cairn.domain.text.internal.Lists;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Decides what to say at each event. It says nothing twice to an agent that still knows it. */
public final class HookRules {
  private static final int TOKENS = 300;
  private static final int MOST_FILES = 50;
  private static final Duration UNRECORDED_WORK = Duration.ofMinutes(30);
  private static final Duration BETWEEN_REMINDERS = Duration.ofHours(1);

  private final HookFacts facts;
  private final Remarks remarks;
  private final Offers offers;
  private final Session session;
  private final Instant now;

  /** The rules for one event, which they note in {@code session}. */
  public HookRules(
      HookFacts facts, Session session, TokenCounter tokens, Language language, Instant now) {
    this.facts = facts;
    this.session = session;
    this.now = now;
    remarks = new Remarks(tokens, language);
    offers = new Offers(session, language);
  }

  /** What {@code doctor} says of the switches that switch nothing off. */
  public static List<Message> problems(Set<String> switchedOff) {
    return switchedOff.stream()
        .sorted()
        .filter(key -> Spelled.find(HookEvent.Switch.values(), key).isEmpty())
        .map(key -> Spelled.unknown(HookEvent.Switch.values(), "hooks", key))
        .toList();
  }

  public HookReply answer(HookEvent event) {
    if (event instanceof HookEvent.Start start) {
      return start(start.cause());
    }
    session.noteActivity();
    if (event instanceof HookEvent.Prompt prompt) {
      return prompt(prompt.text());
    } else if (event instanceof HookEvent.Edit edit) {
      return edit(edit.timing(), inProject(edit.files()));
    } else if (event instanceof HookEvent.Stop stop) {
      return stop(stop.mayGoOn());
    } else if (event instanceof HookEvent.Compaction) {
      session.forgetTold();
    }
    return HookReply.SILENCE;
  }

  private HookReply start(HookEvent.Cause cause) {
    if (cause != HookEvent.Cause.RESUMED) {
      session.forgetTold();
    }
    if (isOff(HookEvent.Switch.SESSION_START)) {
      return HookReply.SILENCE;
    }
    Boot boot = facts.boot(cause == HookEvent.Cause.NEW);
    for (String id : boot.entryIds()) {
      session.tell(id);
    }
    boolean echo = session.noteStart(cause.name() + boot.text(), now);
    return echo ? HookReply.SILENCE : HookReply.informing(boot.text());
  }

  private HookReply prompt(String text) {
    if (isOff(HookEvent.Switch.PROMPT)) {
      return HookReply.SILENCE;
    }
    Message heading = Message.of("Cairn, this project's memory, has this on the prompt:");
    ContextReply sure = sureOf(new ContextRequest(text, List.of(), TOKENS));
    String entries = news(heading, sure);
    String aside = facts.asides().onPrompt(text, session::tell);
    return HookReply.informing(lines(entries, offers.onPrompt(sure.evidence()), aside));
  }

  private HookReply edit(HookEvent.Timing timing, List<FileEdit> files) {
    if (files.isEmpty()) {
      return HookReply.SILENCE;
    } else if (isOff(HookEvent.Switch.EDIT)) {
      session.noteEdit(now);
      return HookReply.SILENCE;
    }
    List<Finding> findings = new ArrayList<>();
    List<Finding> blockers = new ArrayList<>();
    for (FileEdit file : files) {
      for (Finding finding : facts.findings(file)) {
        (finding.blocks() && timing != HookEvent.Timing.AFTER ? blockers : findings).add(finding);
      }
    }
    if (!blockers.isEmpty()) {
      Message heading =
          Message.of(
              "Cairn denied this edit, which breaks a rule that a person confirmed. Find another way, or ask the user.");
      return new HookReply(HookReply.Verdict.DENY, remarks.findings(heading, blockers));
    }
    session.noteEdit(now);
    return timing == HookEvent.Timing.GATE ? HookReply.SILENCE : comment(files, findings);
  }

  /** A finding is news once for each file, even if its entry was given before. */
  private HookReply comment(List<FileEdit> files, List<Finding> findings) {
    List<Finding> fresh = new ArrayList<>();
    for (Finding finding : findings) {
      String id = finding.entry().id();
      if (fresh.size() < Remarks.MOST_FINDINGS
          && session.tell(id + " " + finding.location().file())) {
        session.tell(id);
        fresh.add(finding);
      }
    }
    List<String> paths = Lists.map(files, FileEdit::path);
    String warnings = remarks.findings(Message.of("Cairn found this in the edit:"), fresh);
    Message heading = Message.of("Cairn, this project's memory, has this on the edited file:");
    String entries = news(heading, sureOf(new ContextRequest("", paths, TOKENS)));
    List<ServedPassage> touched = new ArrayList<>();
    files.forEach(file -> touched.addAll(facts.touchedBy(file)));
    return HookReply.informing(lines(warnings, entries, offers.onEdit(touched)));
  }

  private HookReply stop(boolean mayGoOn) {
    boolean due =
        mayGoOn
            && !now.isBefore(session.remindedAt.plus(BETWEEN_REMINDERS))
            && hasWorkedSince(Instant.EPOCH) // most turns end here, before the store is read
            && !isOff(HookEvent.Switch.STOP)
            && hasWorkedSince(facts.lastRecorded());
    if (!due) {
      return HookReply.SILENCE;
    }
    session.noteReminder(now);
    return new HookReply(HookReply.Verdict.REMIND, remarks.reminder());
  }

  private boolean hasWorkedSince(Instant time) {
    return session.editingAfter(time).compareTo(UNRECORDED_WORK) >= 0;
  }

  private static String lines(String... parts) {
    return String.join("\n", Lists.filter(List.of(parts), part -> !part.isEmpty()));
  }

  private ContextReply sureOf(ContextRequest request) {
    return facts.strongMatches(request, session.told());
  }

  private String news(Message heading, ContextReply sure) {
    List<ServedEntry> entries = remarks.fitting(heading, sure.entries(), TOKENS);
    for (ServedEntry entry : entries) {
      session.tell(entry.id());
    }
    return remarks.entries(heading, entries);
  }

  private List<FileEdit> inProject(List<FileEdit> files) {
    List<FileEdit> inside = new ArrayList<>();
    for (FileEdit file : Lists.first(files, MOST_FILES)) {
      String path = Glob.cleanPath(facts.relative(file.path()));
      if (!path.isEmpty() && Glob.staysInside(path)) {
        inside.add(new FileEdit(path, file.before(), file.after()));
      }
    }
    return inside;
  }

  private boolean isOff(HookEvent.Switch wanted) {
    return wanted.isOff(facts.switchedOff());
  }
}
