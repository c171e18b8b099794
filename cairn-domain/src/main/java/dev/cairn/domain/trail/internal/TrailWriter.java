package dev.cairn.domain.trail.internal;

import dev.cairn.domain.text.internal.Dates;
import dev.cairn.domain.text.internal.Glob;
import dev.cairn.domain.trail.Step;
import dev.cairn.domain.trail.Transcripts;
import dev.cairn.domain.trail.internal.Conversation.Turn;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Moves a trail on, at one moment, by what an event or the transcript tells. */
public final class TrailWriter {
  private static final int NAME_LENGTH = 80;
  private static final int PATH_LENGTH = 300;
  private static final int TYPED_LENGTH = 1200;
  private static final int CONTEXT_LENGTH = 240;

  private final Trail trail;
  private final UnaryOperator<String> inProject;
  private final Instant now;
  private final List<Observed> observations = new ArrayList<>();
  private String time = "";
  private String timeOfWork = "";
  private boolean worked;
  private boolean alive;
  private boolean endsWithAnswer;

  /** {@code folder} is where the session stood; empty if an event told of it, or nothing says. */
  private record Observed(Observation what, String folder) {}

  /** {@code inProject} makes a path relative to the project's folder, if it lies inside. */
  public TrailWriter(Trail trail, UnaryOperator<String> inProject, Instant now) {
    this.trail = trail;
    this.inProject = inProject;
    this.now = now;
  }

  /**
   * What may hold beyond the session, in order. A script's prompts are nobody's words, and what
   * happened while the session stood in another project is that project's.
   */
  public List<Observation> observations(Predicate<String> isOurs) {
    Map<String, Boolean> ours = new HashMap<>();
    List<Observation> kept = new ArrayList<>();
    for (Observed it : observations) {
      boolean here = it.folder().isEmpty() || ours.computeIfAbsent(it.folder(), isOurs::test);
      if (here && !(trail.headless && it.what() instanceof Observation.Typed)) {
        kept.add(it.what());
      }
    }
    return kept;
  }

  /**
   * Notes where the session runs. The mark shows whether a transcript in a new place is another.
   */
  public void place(String agent, String transcript, String worktree, String branch) {
    if (trail.agent.isEmpty()) {
      trail.agent = Kept.start(agent, NAME_LENGTH);
    }
    trail.transcript = transcript.isEmpty() ? trail.transcript : transcript;
    trail.worktree = worktree;
    trail.branch = Kept.start(branch, NAME_LENGTH);
  }

  /** Takes in what is new in the transcript, and says whether anything was. */
  public boolean readOn(Transcripts transcripts) {
    if (trail.transcript.isEmpty()) {
      return false;
    }
    Transcripts.Excerpt excerpt = transcripts.readOn(trail.transcript, trail.mark);
    if (excerpt.rewritten() && !excerpt.steps().isEmpty()) {
      trail.todos.replace(List.of());
    }
    excerpt.steps().forEach(this::take);
    if (trail.stopped && endsWithAnswer) {
      stopped(); // The transcript was behind the event, or has told an old turn again.
    }
    if (!excerpt.agent().isEmpty()) {
      trail.agent = excerpt.agent();
    }
    if (!excerpt.steps().isEmpty()) {
      trail.workedAt = worked ? sinceLastSeen(timeOfWork) : trail.workedAt;
      trail.seenAt = sinceLastSeen(time);
    }
    boolean moved = !excerpt.mark().equals(trail.mark);
    trail.mark = excerpt.mark();
    return moved;
  }

  /** An event shows that the session is alive. What its transcript has gained comes before it. */
  public void seen(boolean headless, Transcripts transcripts) {
    alive = true;
    trail.headless |= headless;
    readOn(transcripts);
    trail.seenAt = now;
  }

  public void prompted(String message) {
    String typed = TypedText.in(message);
    if (!typed.isEmpty() && trail.conversation.hears(typed)) {
      request(typed, now, "");
      trail.stopped = false;
      trail.workedAt = now;
    }
  }

  /** A program's prompt is not taken for the user's, even when the transcript has it. */
  public void tasked(String message) {
    String text = TypedText.in(message);
    if (!text.isEmpty() && trail.conversation.hears(text) && trail.conversation.goal().isEmpty()) {
      trail.conversation.brief(text);
      trail.workedAt = now;
    }
  }

  public void answered(String text) {
    trail.conversation.answer(text);
  }

  /** The paths are absolute, or relative to the project. */
  public void edited(List<String> paths) {
    trail.tools.edit("", inside(paths, ""));
    trail.conversation.edited();
    trail.conversation.turnIs(Turn.OPEN);
    trail.stopped = false;
    trail.workedAt = now;
  }

  public void stopped() {
    trail.stopped = true;
    if (trail.conversation.turn() == Turn.OPEN) {
      trail.conversation.turnIs(Turn.ENDED);
    }
  }

  public void take(Step step) {
    if (step instanceof Step.Setting setting) {
      time = setting.time().isEmpty() ? time : setting.time();
      trail.folder = setting.folder().isEmpty() ? trail.folder : setting.folder();
    } else if (step instanceof Step.Headless) {
      trail.headless = true;
    } else if (step instanceof Step.Request request) {
      String typed = TypedText.in(request.text());
      if (!typed.isEmpty() && trail.conversation.reads(typed)) {
        request(typed, Dates.parse(time).orElse(now), trail.folder);
      }
    } else if (step instanceof Step.Brief brief) {
      trail.conversation.brief(brief.text());
      noteWork();
    } else if (step instanceof Step.Summary summary) {
      trail.conversation.summary(summary.text());
    } else if (step instanceof Step.Answer answer) {
      trail.conversation.answer(answer.text());
      endsWithAnswer |= !answer.text().isBlank();
    } else if (step instanceof Step.TurnEnd end) {
      trail.conversation.turnIs(end.interrupted() ? Turn.INTERRUPTED : Turn.ENDED);
    } else {
      endsWithAnswer = false;
      takeToolUse(step);
    }
  }

  private void takeToolUse(Step step) {
    if (step instanceof Step.Command command) {
      trail.tools.command(command.call(), command.line());
    } else if (step instanceof Step.Edit edit) {
      List<String> paths = inside(edit.paths(), trail.folder);
      if (!trail.tools.files().containsAll(paths)) {
        noteWork();
      }
      trail.tools.edit(edit.call(), paths);
      trail.conversation.edited();
    } else if (step instanceof Step.Result result) {
      trail.todos.settle(result.call(), result.failed());
      trail.tools.result(result.call(), result.failed(), result.output(), this::observe);
    } else if (step instanceof Step.Refusal refusal) {
      refused(trail.tools.refuse(refusal.call()), TypedText.in(refusal.reason()));
    } else if (step instanceof Step.Todos todos) {
      trail.todos.replace(todos.items());
    } else if (step instanceof Step.TodoChange change) {
      trail.todos.change(change.call(), change.item());
    }
  }

  private void request(String typed, Instant at, String folder) {
    String text = Kept.lines(typed, TYPED_LENGTH);
    if (Conversation.isSubstantial(text)) {
      String before = trail.conversation.isAnswered() ? trail.conversation.answer() : "";
      String context = Kept.shortened(before, CONTEXT_LENGTH);
      observations.add(new Observed(new Observation.Typed(text, false, context, at), folder));
      trail.tools.dropFailure();
    }
    trail.conversation.request(typed);
    noteWork();
  }

  private void refused(String call, String reason) {
    if (!reason.isEmpty()) {
      Instant at = Dates.parse(time).orElse(now);
      observe(new Observation.Typed(Kept.lines(reason, TYPED_LENGTH), true, call, at));
      trail.conversation.request(reason);
      noteWork();
    }
  }

  private void observe(Observation observation) {
    observations.add(new Observed(observation, trail.folder));
  }

  private void noteWork() {
    worked = true;
    endsWithAnswer = false;
    timeOfWork = time;
  }

  /** What is new happened between the last sign of the session and now, whatever its clock says. */
  private Instant sinceLastSeen(String written) {
    Instant at = written.isEmpty() ? Instant.MIN : Dates.parse(written).orElse(Instant.MIN);
    if (!trail.seenAt.equals(Instant.EPOCH) && !at.isBefore(trail.seenAt) && !at.isAfter(now)) {
      return at;
    }
    return alive ? now : trail.seenAt;
  }

  private List<String> inside(List<String> paths, String folder) {
    List<String> inside = new ArrayList<>();
    for (String given : paths) {
      boolean relative = Glob.staysInside(Glob.cleanPath(given)) || given.startsWith("..");
      String whole = relative && !folder.isEmpty() ? folder + "/" + given : given;
      String path = Glob.cleanPath(inProject.apply(whole));
      if (!given.isEmpty() && Glob.staysInside(path) && !path.startsWith(".cairn/")) {
        inside.add(Kept.start(path, PATH_LENGTH));
      }
    }
    return inside;
  }
}
