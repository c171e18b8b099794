package dev.cairn.cli.curate;

import dev.cairn.cli.shell.Command;
import dev.cairn.cli.shell.Invocation;
import dev.cairn.cli.shell.Output;
import dev.cairn.cli.shell.Parameter;
import dev.cairn.cli.shell.Syntax;
import dev.cairn.domain.stage.Phase;
import dev.cairn.domain.stage.Stage;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Spelled;
import dev.cairn.ports.result.StageResult;
import java.util.List;

/** {@code cairn stage}. */
public final class StageCommand implements Command {
  private enum Action implements Spelled {
    CONFIRM
  }

  private final Parameter action;
  private final Parameter phase;

  public StageCommand(Syntax syntax) {
    action = syntax.optionalArgument("confirm", Message.of("Make the stage binding"));
    phase =
        syntax.optionalArgument(
            "PHASE",
            Message.of("One of: {0}", String.join(", ", Spelled.spellings(Phase.values()))));
    syntax.example("cairn stage");
    syntax.example("cairn stage confirm maturity");
  }

  @Override
  public int run(Invocation call) {
    boolean confirming = action.choice(Action.values()).isPresent();
    StageResult result =
        confirming
            ? call.memory().confirmStage(phase.choice(Phase.values()))
            : call.memory().stage();
    return call.print(result, StageCommand::print);
  }

  private static void print(StageResult result, Output output) {
    Stage stage = result.stage();
    output.line(
        0,
        Output.Style.HEADING,
        Message.of(
            "Stage: {0} ({1}, confidence {2})",
            stage.phase().spelling(), stage.standing().spelling(), stage.confidence()));
    evidence(stage, output);
    if (stage.isConfirmed()) {
      output.line(stage.advice());
    } else {
      output.line(Message.of("This is only advice until a person runs `cairn stage confirm`."));
    }
    result
        .advice()
        .ifPresent(
            advice -> {
              output.heading(Message.of("History suggests {0}", advice.phase().spelling()));
              evidence(advice, output);
            });
    output.warn(result.warnings());
  }

  private static void evidence(Stage stage, Output output) {
    output.table(
        1, stage.evidence().stream().map(item -> List.of(item.source(), item.signal())).toList());
  }
}
