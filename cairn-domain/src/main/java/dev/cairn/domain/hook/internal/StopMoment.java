package dev.cairn.domain.hook.internal;

import dev.cairn.domain.hook.HookEvent;
import dev.cairn.domain.hook.HookReply;
import dev.cairn.domain.text.Message;
import java.time.Duration;
import java.time.Instant;

/** The agent has finished a turn. It is kept going for one reason at most. */
record StopMoment(Hearing hearing) {
  private static final Duration UNRECORDED_WORK = Duration.ofMinutes(30);
  private static final Duration BETWEEN_REMINDERS = Duration.ofHours(1);

  /** A host reports the answer apart from the end of the turn, and takes a reply only then. */
  HookReply overhear(String answer) {
    hearing.session().holdBack(new ProposalMoment(hearing).answer(answer));
    return HookReply.SILENCE;
  }

  HookReply answer(boolean mayGoOn) {
    String kept = hearing.session().takeHeldBack();
    if (!mayGoOn) {
      return HookReply.SILENCE;
    }
    String text =
        kept.isEmpty() ? new ProposalMoment(hearing).answer(hearing.facts().lastAnswer()) : kept;
    text = text.isEmpty() ? reminder() : text;
    text = text.isEmpty() ? hearing.facts().asides().onStop() : text;
    return text.isEmpty() ? HookReply.SILENCE : new HookReply(HookReply.Verdict.REMIND, text);
  }

  private String reminder() {
    boolean due =
        !hearing.now().isBefore(hearing.session().remindedAt.plus(BETWEEN_REMINDERS))
            && hasWorkedSince(Instant.EPOCH) // most turns end here, before the handoff is read
            && !hearing.isOff(HookEvent.Switch.STOP)
            && hasWorkedSince(hearing.facts().lastRecorded());
    if (!due) {
      return "";
    }
    hearing.session().noteReminder(hearing.now());
    return hearing
        .remarks()
        .say(
            Message.of(
                "Cairn: files were edited for over 30 minutes and nothing was recorded. Leave a handoff: `cairn wrap` lists what to write down."));
  }

  private boolean hasWorkedSince(Instant time) {
    return hearing.session().editingAfter(time).compareTo(UNRECORDED_WORK) >= 0;
  }
}
