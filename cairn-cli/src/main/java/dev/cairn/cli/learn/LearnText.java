package dev.cairn.cli.learn;

import dev.cairn.cli.shell.Output;
import dev.cairn.domain.learning.Learned;
import dev.cairn.domain.learning.LearningRun;
import dev.cairn.domain.learning.Reading;
import dev.cairn.domain.text.Message;
import java.util.List;

/** Tells a person what there is to learn, and what was learned. */
final class LearnText {
  private LearnText() {}

  static void print(Reading reading, String command, Output output) {
    output.line(left(reading.passages().size() + reading.remaining()));
    if (!reading.passages().isEmpty()) {
      output.section(
          Message.of("Next"),
          List.of(
              List.of(
                  command + " --with HOST",
                  Message.of("let claude, codex, gemini, copilot, cursor or opencode read them")),
              List.of(command + " --json", Message.of("get the next ones, if you are an agent"))));
    }
  }

  static void print(LearningRun run, Output output) {
    print(run.learned(), output);
    if (run.batches() > 0) {
      output.line(
          Message.of("Passages handed over: {0}, about {1} tokens.", run.passages(), run.tokens()));
    }
    if (run.failure().isEmpty() && run.learned().remaining() > 0) {
      output.line(
          Message.of(
              "The limit is reached, and the best passages came first. To go on, run it again or raise --limit."));
    }
  }

  static void print(Learned learned, Output output) {
    output.table(1, learned.written().stream().map(it -> List.of(fate(it), it.subject())).toList());
    for (Learned.Refused refused : learned.refused()) {
      output.line(
          1,
          Output.Style.CAUTION,
          Message.of("Refused entry {0}: {1}", refused.index(), refused.why()));
    }
    output.warn(learned.warnings());
    output.line(left(learned.remaining()));
  }

  private static Message fate(Learned.Written written) {
    return switch (written.level()) {
      case L0 -> written.id().isEmpty() ? Message.of("dropped") : Message.of("merged");
      case L1 -> Message.of("candidate");
      case L2 -> Message.of("for review");
      case L3 -> Message.of("learned");
    };
  }

  private static Message left(int unread) {
    return unread == 0
        ? Message.of("Nothing is left to read.")
        : Message.counted(unread, "{0} passage is unread.", "{0} passages are unread.");
  }
}
