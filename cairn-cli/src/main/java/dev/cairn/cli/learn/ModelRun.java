package dev.cairn.cli.learn;

import dev.cairn.cli.shell.Command;
import dev.cairn.cli.shell.Invocation;
import dev.cairn.domain.CairnException;
import dev.cairn.domain.learning.Distiller;
import dev.cairn.domain.learning.LearningPlan;
import dev.cairn.domain.learning.LearningRun;
import dev.cairn.domain.learning.Reading;
import dev.cairn.domain.learning.Submission;
import dev.cairn.domain.text.Message;
import dev.cairn.hosts.model.ModelProgram;
import dev.cairn.ports.ProjectMemory;
import java.time.Duration;

/** Has a program's model read, and shows how that goes. */
final class ModelRun implements Distiller {
  static final int DEFAULT_SECONDS = 300;

  private final Invocation call;
  private final ModelProgram program;
  private final Duration patience;
  private int tokens;

  ModelRun(Invocation call, ModelProgram program, int seconds) {
    if (seconds < 1) {
      throw CairnException.refused(Message.of("{0} must be at least 1.", "--timeout"));
    }
    this.call = call;
    this.program = program;
    patience = Duration.ofSeconds(seconds);
  }

  /** Returns the exit code. */
  int learn(ProjectMemory memory, LearningPlan plan) {
    Runtime.getRuntime().addShutdownHook(new Thread(program::stop));
    LearningRun run = memory.learnWith(this, plan);
    call.print(run, LearnText::print);
    if (run.failure().isEmpty()) {
      return Command.DONE;
    }
    call.output().fail(run.failure().get());
    call.output().remark(Message.of("What was learned is kept. Run it again to go on from here."));
    return Command.FAILED;
  }

  @Override
  public Submission distil(Reading reading) {
    tokens += reading.tokens();
    call.output()
        .remark(
            Message.of(
                "{0} is reading {1} of {2} unread passages ({3} tokens so far)…",
                program.name(),
                reading.passages().size(),
                reading.passages().size() + reading.remaining(),
                tokens));
    return AnswerText.read(program.ask(reading.prompt(), patience));
  }
}
