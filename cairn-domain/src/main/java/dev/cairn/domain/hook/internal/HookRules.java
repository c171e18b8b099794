package dev.cairn.domain.hook.internal;

import dev.cairn.domain.hook.HookEvent;
import dev.cairn.domain.hook.HookReply;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Spelled;
import dev.cairn.domain.text.TokenCounter;
import dev.cairn.domain.usage.internal.Said;
import java.time.Instant;
import java.util.List;
import java.util.Set;

/** Decides what to say at each event. It says nothing twice to an agent that still knows it. */
public final class HookRules {
  private final Hearing hearing;

  /** The rules for one event, which they note in {@code session}. */
  public HookRules(
      HookFacts facts, Session session, TokenCounter tokens, Language language, Instant now) {
    hearing = new Hearing(facts, session, new Remarks(tokens, language), new Said(), now);
  }

  /** The entries that the answer brought up. */
  public Said said() {
    return hearing.said();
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
      return new StartMoment(hearing).start(start.cause());
    } else if (event instanceof HookEvent.SubagentStart) {
      return new StartMoment(hearing).start(HookEvent.Cause.COMPACTED); // no recap, and no memory
    }
    hearing.session().noteActivity();
    if (event instanceof HookEvent.Stop stop) {
      return new StopMoment(hearing).answer(stop.mayGoOn());
    } else if (event instanceof HookEvent.Answer answer) {
      return new StopMoment(hearing).overhear(answer.text());
    } else if (event instanceof HookEvent.Overheard overheard) {
      new PromptMoment(hearing).overhear(overheard.text());
      return HookReply.SILENCE;
    } else if (event instanceof HookEvent.Compaction) {
      hearing.session().noteCompaction();
      return HookReply.SILENCE;
    }
    HookReply reply = atWork(event);
    return hearing.session().owesStart && !isGate(event)
        ? new StartMoment(hearing).before(reply)
        : reply;
  }

  private HookReply atWork(HookEvent event) {
    if (event instanceof HookEvent.Shell shell) {
      return new ShellMoment(hearing).answer(shell);
    } else if (event instanceof HookEvent.Edit edit) {
      return new EditMoment(hearing).answer(edit);
    } else if (event instanceof HookEvent.Prompt prompt) {
      return new PromptMoment(hearing).fromUser(prompt.text());
    } else if (event instanceof HookEvent.Task task) {
      return new PromptMoment(hearing).fromProgram(task.text());
    } else if (event instanceof HookEvent.Failure failure) {
      return new ShellMoment(hearing).answer(failure);
    }
    return new ProposalMoment(hearing).plan(((HookEvent.Plan) event).text());
  }

  private static boolean isGate(HookEvent event) {
    return (event instanceof HookEvent.Edit edit && edit.timing() == HookEvent.Timing.GATE)
        || (event instanceof HookEvent.Shell shell && shell.timing() == HookEvent.Timing.GATE);
  }
}
