package dev.cairn.cli.learn;

import dev.cairn.cli.shell.Invocation;
import dev.cairn.domain.learning.LearningPlan;
import dev.cairn.domain.learning.Material;
import dev.cairn.domain.learning.Reading;
import dev.cairn.domain.text.Message;
import dev.cairn.hosts.host.Machine;
import dev.cairn.hosts.model.ModelProgram;
import dev.cairn.ports.ProjectMemory;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** What {@code init} says of learning. No model starts unless a person answers yes. */
public record LearnOffer(Invocation call) {

  /** Asks only if there is something to read and an agent to read it. */
  public void make(ProjectMemory memory) {
    List<ModelProgram> found = ModelProgram.found(Machine.current(call.terminal().environment()));
    if (found.isEmpty()) {
      return;
    }
    ModelProgram agent = found.get(0);
    Reading job = memory.toLearn(Material.REPOSITORY, LearningPlan.DEFAULT_LIMIT);
    if (job.passages().isEmpty()) {
      return;
    }
    call.output().blankLine();
    call.output()
        .line(
            Message.of(
                "{0} can distil what this repository says into entries, on your account. Passages to send: {1}, about {2} tokens.",
                agent.name(), job.passages().size(), job.tokens()));
    String answer =
        call.input()
            .ask(Message.of("Run `cairn learn --with {0}` now? [y/N]", agent.name()))
            .orElse("");
    if (Set.of("y", "yes", "是").contains(answer.toLowerCase(Locale.ROOT))) {
      LearningPlan plan =
          new LearningPlan(Material.REPOSITORY, Reading.DEFAULT_BUDGET, LearningPlan.DEFAULT_LIMIT);
      new ModelRun(call, agent, ModelRun.DEFAULT_SECONDS).learn(memory, plan);
    }
  }
}
