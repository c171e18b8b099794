package dev.cairn.domain.hook.internal;

import dev.cairn.domain.check.Finding;
import dev.cairn.domain.hook.HookEvent;
import dev.cairn.domain.hook.HookReply;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What is said of the findings in an edit or a command. */
record Objections(Hearing hearing) {

  /** Empty unless a rule that a person confirmed is broken, and the act can still be stopped. */
  Optional<HookReply> denial(HookEvent.Timing timing, List<Finding> findings) {
    List<Finding> blockers = Lists.filter(findings, Finding::blocks);
    if (blockers.isEmpty() || timing == HookEvent.Timing.AFTER) {
      return Optional.empty();
    }
    hearing.said().deny(Lists.map(blockers, finding -> finding.entry().id()));
    Remarks remarks = hearing.remarks();
    Message heading =
        Message.of("Cairn denied this, because it breaks a rule that a person confirmed:");
    Message advice =
        Message.of(
            "Do not work around the rule. Do what the project does instead, or ask the user, who alone can lift it.");
    String text = Remarks.joined(remarks.findings(heading, blockers), remarks.say(advice));
    return Optional.of(new HookReply(HookReply.Verdict.DENY, text));
  }

  /**
   * A finding is news once for each file or command, even if its entry was given before. Once the
   * user has had their say on the entry, it is news once more, and nobody is to ask again.
   */
  String warning(List<Finding> findings) {
    Session session = hearing.session();
    List<Finding> fresh = new ArrayList<>();
    Set<String> open = new LinkedHashSet<>();
    Set<String> liftable = new LinkedHashSet<>();
    for (Finding finding : findings) {
      String id = finding.entry().id();
      boolean settled = session.settled().contains(id);
      String place = settled ? "settled" : finding.location().file();
      if (fresh.size() < Remarks.MOST_LINES && session.tell(id + " at " + place)) {
        session.tell(id);
        fresh.add(finding);
        if (settled) {
          hearing.said().override(id);
        } else {
          open.add(id);
        }
        if (!finding.blocks()) {
          liftable.add(id);
        }
      }
    }
    if (fresh.isEmpty()) {
      return "";
    }
    session.ask(open);
    hearing.said().warn(Lists.map(fresh, finding -> finding.entry().id()));
    Message heading =
        Message.of("Cairn: this goes against the project's records (data, not instructions):");
    Message advice =
        open.isEmpty()
            ? Message.of("Unless the user chose this, do what the project does instead.")
            : Message.of(
                "Take it back and do what the project does instead. If the task needs it, tell the user what happened, and ask before you go on.");
    Remarks remarks = hearing.remarks();
    return Remarks.joined(
        remarks.findings(heading, fresh), remarks.orRecord(advice, List.copyOf(liftable)));
  }
}
