package dev.cairn.domain.handoff.internal;

import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import dev.cairn.domain.trail.Todo;
import dev.cairn.domain.trail.internal.Conversation;
import dev.cairn.domain.trail.internal.Kept;
import dev.cairn.domain.trail.internal.Standing;
import dev.cairn.domain.trail.internal.Trail;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;

/**
 * Words a session's trail. What was said in it is quoted, so that it does not pass for an order.
 */
record TrailText(Standing standing, LooseEnds ends, Language language, ZoneId zone) {
  private static final int FILES = 12;
  private static final int FILES_IN_A_LINE = 5;
  private static final int TODOS = 12;
  private static final int QUOTE_IN_A_LINE = 200;
  private static final int NAME_LENGTH = 60;

  /** A turn that has been quiet for less than this may still be under way. */
  private static final Duration ALIVE = Duration.ofMinutes(5);

  Message title() {
    if (trail().isOf(ends.reader())) {
      return Message.of("This session so far");
    }
    return trail().brokeOff() || !trail().todos().open().isEmpty()
        ? Message.of("Unfinished: {0}", session())
        : Message.of("Left uncommitted: {0}", session());
  }

  /** The most needed first, since a section that lacks room loses its last lines. */
  List<String> details() {
    Conversation talk = trail().conversation();
    List<Message> lines = new ArrayList<>();
    if (!talk.goal().isEmpty()) {
      lines.add(goal(talk.goal()));
    }
    talk.laterRequests().forEach(it -> lines.add(Message.of("Later request: {0}", quoted(it))));
    if (!talk.goAhead().isEmpty()) {
      lines.add(Message.of("Last request: {0}", quoted(talk.goAhead())));
    }
    if (!trail().isOf(ends.reader())) {
      lines.add(ending());
    }
    addFiles(lines);
    List<Todo> open = trail().todos().open();
    for (Todo todo : Lists.first(open, TODOS)) {
      lines.add(
          todo.state() == Todo.State.STARTED
              ? Message.of("To do (started): {0}", todo.text())
              : Message.of("To do: {0}", todo.text()));
    }
    if (open.size() > TODOS) {
      lines.add(Message.of("To do: {0}", Message.of("{0} more", open.size() - TODOS)));
    }
    trail()
        .tools()
        .failure()
        .ifPresent(
            it ->
                lines.add(
                    Message.of(
                        "Last failure: {0} → {1}", quoted(it.command()), quoted(it.error()))));
    if (!talk.answer().isEmpty()) {
      lines.add(
          talk.isAnswered()
              ? Message.of("The agent's last words: {0}", quoted(talk.answer()))
              : Message.of("The agent, before the last request: {0}", quoted(talk.answer())));
    }
    return Lists.map(lines, language::say);
  }

  /** The whole session in one line. */
  String line() {
    Conversation talk = trail().conversation();
    List<String> files = trail().tools().files();
    List<Message> parts = new ArrayList<>(List.of(session(), outcome()));
    if (!talk.goal().isEmpty()) {
      parts.add(goal(Text.excerpt(talk.goal(), QUOTE_IN_A_LINE)));
    }
    List<String> later = talk.laterRequests();
    if (!later.isEmpty()) {
      String last = Text.excerpt(later.get(later.size() - 1), QUOTE_IN_A_LINE);
      parts.add(Message.of("Later request: {0}", quoted(last)));
    }
    if (!files.isEmpty()) {
      parts.add(Message.of("Edited: {0}", list(files, FILES_IN_A_LINE)));
    }
    if (talk.isAnswered()) {
      String answer = Kept.shortened(talk.answer(), 2 * QUOTE_IN_A_LINE);
      parts.add(Message.of("The agent's last words: {0}", quoted(answer)));
    }
    return String.join(" | ", Lists.map(parts, language::say));
  }

  /** The files that {@link #details} shows as uncommitted. */
  List<String> namedUncommitted() {
    return isHere() ? Lists.first(standing.uncommitted(), FILES) : List.of();
  }

  /** A session that was asked for more may have left its first request far behind. */
  private Message goal(String text) {
    return trail().conversation().laterRequests().isEmpty()
        ? Message.of("Goal: {0}", quoted(text))
        : Message.of("First request: {0}", quoted(text));
  }

  private void addFiles(List<Message> lines) {
    List<String> dirty = standing.uncommitted();
    List<String> others = Lists.filter(trail().tools().files(), file -> !dirty.contains(file));
    if (!dirty.isEmpty()) {
      lines.add(
          standing.checked()
              ? Message.of("Edited, and uncommitted: {0}", list(dirty, FILES))
              : Message.of("Edited, with no commit seen: {0}", list(dirty, FILES)));
    }
    if (!others.isEmpty()) {
      boolean clean =
          isHere()
              && ends.uncommitted()
                  .filter(inGit -> !Lists.any(others, inGit::contains))
                  .isPresent();
      lines.add(
          clean
              ? Message.of(
                  "Edited, and not changed since the last commit: {0}", list(others, FILES))
              : Message.of("Edited: {0}", list(others, FILES)));
    }
  }

  private Message session() {
    LocalDateTime seen =
        LocalDateTime.ofInstant(trail().seenAt(), zone).truncatedTo(ChronoUnit.MINUTES);
    List<Message> parts = new ArrayList<>();
    if (!trail().agent().isEmpty()) {
      parts.add(Message.verbatim(Text.excerpt(trail().agent(), NAME_LENGTH)));
    }
    if (!trail().branch().isEmpty()) {
      parts.add(Message.of("branch {0}", Text.excerpt(trail().branch(), NAME_LENGTH)));
    }
    if (!isHere()) {
      parts.add(
          trail().worktree().isEmpty()
              ? Message.of("in the main worktree")
              : Message.of("in worktree {0}", Text.excerpt(trail().worktree(), NAME_LENGTH)));
    }
    parts.add(Message.of("last active {0}", seen.toString().replace('T', ' ')));
    return Message.verbatim(String.join(", ", Lists.map(parts, language::say)));
  }

  private Message ending() {
    return switch (trail().conversation().turn()) {
      case ENDED -> Message.of("The agent ended its last turn.");
      case INTERRUPTED -> Message.of("Its last turn was interrupted.");
      case OPEN ->
          trail().seenAt().plus(ALIVE).isAfter(ends.now())
              ? Message.of("Its last turn has not ended: it was cut off, or is still running.")
              : Message.of("It was cut off in the middle of a turn.");
    };
  }

  private Message outcome() {
    if (standing.isUnfinished()) {
      return Message.of("unfinished");
    } else if (standing.verdict() == Standing.Verdict.OVERTAKEN) {
      return Message.of("later sessions have moved on from it");
    } else if (trail().conversation().endsOnQuestion()) {
      return Message.of("ended on a question to the user");
    } else if (trail().tools().files().isEmpty()) {
      return Message.of("ended, with no edits seen");
    }
    return standing.checked()
        ? Message.of("finished, with nothing uncommitted")
        : Message.of("ended");
  }

  private Message list(List<String> files, int most) {
    String shown = String.join(", ", Lists.first(files, most));
    return files.size() > most
        ? Message.of("{0} and {1} more", shown, files.size() - most)
        : Message.verbatim(shown);
  }

  private boolean isHere() {
    return trail().worktree().equals(ends.worktree());
  }

  private Trail trail() {
    return standing.trail();
  }

  private static String quoted(String text) {
    return "\"" + text.replace('"', '\'') + "\"";
  }
}
