package dev.cairn.cli.ask;

import dev.cairn.cli.shell.Command;
import dev.cairn.cli.shell.Invocation;
import dev.cairn.cli.shell.Output;
import dev.cairn.cli.shell.Parameter;
import dev.cairn.cli.shell.Syntax;
import dev.cairn.domain.recall.PlanReply;
import dev.cairn.domain.text.Message;
import dev.cairn.ports.ProjectMemory;

/** {@code cairn plan}. */
public final class PlanCommand implements Command {
  private final Parameter task;

  public PlanCommand(Syntax syntax) {
    task = syntax.words("TASK", Message.of("What you are about to design"));
    syntax.example("cairn plan \"Redesign the notification system\"");
  }

  @Override
  public int run(Invocation call) {
    ProjectMemory memory = call.memory();
    return call.serve(memory, memory.plan(task.text()), PlanCommand::print);
  }

  private static void print(PlanReply reply, Output output) {
    output.line(reply.stageGuidance());
    ServedText text = new ServedText(output);
    text.section(Message.of("Constraints"), reply.constraints());
    text.evidence(reply.evidence());
    output.heading(Message.of("Direction"));
    output.line(1, Output.Style.PLAIN, reply.direction());
    text.omitted(reply.omitted());
    output.warn(reply.warnings());
  }
}
