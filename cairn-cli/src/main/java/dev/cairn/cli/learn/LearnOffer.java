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

/**
 * What {@code init} and {@code setup} say of learning. No model starts unless a person answers yes.
 */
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
    Message question = Message.of("Run `cairn learn --with {0}` now?", agent.name());
    if (call.input().confirms(question, /* usually= */ false)) {
      LearningPlan plan =
          new LearningPlan(Material.REPOSITORY, Reading.DEFAULT_BUDGET, LearningPlan.DEFAULT_LIMIT);
      new ModelRun(call, agent, ModelRun.DEFAULT_SECONDS).learn(memory, plan);
    }
  }
}
