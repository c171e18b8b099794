package dev.cairn.cli.ask;

import dev.cairn.cli.shell.Command;
import dev.cairn.cli.shell.Invocation;
import dev.cairn.cli.shell.Output;
import dev.cairn.cli.shell.Parameter;
import dev.cairn.cli.shell.Syntax;
import dev.cairn.domain.recall.ContextReply;
import dev.cairn.domain.recall.ContextRequest;
import dev.cairn.domain.recall.ServedEntry;
import dev.cairn.domain.stage.Stage;
import dev.cairn.domain.text.Message;
import dev.cairn.ports.ProjectMemory;
import java.util.ArrayList;
import java.util.List;

/** {@code cairn context}. */
public final class ContextCommand implements Command {
  private final Parameter task;
  private final Parameter files;
  private final Parameter budget;

  public ContextCommand(Syntax syntax) {
    task = syntax.textOption("--task", "TEXT", Message.of("What you are about to do"));
    files = syntax.repeatable("--file", "PATH", Message.of("A file that you will touch"));
    budget =
        syntax.option(
            "--budget",
            "TOKENS",
            Message.of("The most tokens that the JSON may have (default 800)"));
    syntax.example("cairn context --task \"Cache sessions in Redis\" --file src/auth/session.ts");
  }

  @Override
  public int run(Invocation call) {
    ContextRequest request =
        new ContextRequest(
            task.text(), call.paths(files.values()), budget.number(ContextRequest.DEFAULT_BUDGET));
    ProjectMemory memory = call.memory();
    return call.serve(memory, memory.context(request), (reply, out) -> print(reply, request, out));
  }

  private static void print(ContextReply reply, ContextRequest request, Output output) {
    Stage stage = reply.stage();
    output.line(
        0,
        Output.Style.HEADING,
        Message.of(
            "{0} · stage: {1} ({2})",
            reply.project(), stage.phase().spelling(), stage.standing().spelling()));
    reply.guidance().forEach(advice -> output.line(0, Output.Style.QUIET, advice));
    List<ServedEntry> matches = new ArrayList<>();
    List<ServedEntry> others = new ArrayList<>();
    for (ServedEntry entry : reply.entries()) {
      (entry.isMatch() ? matches : others).add(entry);
    }
    ServedText text = new ServedText(output);
    text.section(Message.of("Bears on this task"), matches);
    text.evidence(reply.evidence());
    if (matches.isEmpty() && reply.evidence().isEmpty() && !request.isGeneral()) {
      output.blankLine();
      output.line(Message.of("Nothing that the project knows matches this task."));
    }
    text.section(
        request.isGeneral()
            ? Message.of("What the project knows")
            : Message.of("Also keep in mind"),
        others);
    if (!reply.otherNoGo().isEmpty()) {
      output.heading(Message.of("Also rejected"));
      output.line(1, Output.Style.PLAIN, String.join("; ", reply.otherNoGo()));
    }
    text.omitted(reply.omitted());
    output.warn(reply.warnings());
  }
}
