package dev.cairn.cli.record;

import dev.cairn.cli.shell.Command;
import dev.cairn.cli.shell.Invocation;
import dev.cairn.cli.shell.Parameter;
import dev.cairn.cli.shell.Syntax;
import dev.cairn.domain.text.Message;

/** {@code cairn scan}. */
public final class ScanCommand implements Command {
  private final Parameter dryRun;

  public ScanCommand(Syntax syntax) {
    dryRun =
        syntax.flag(
            "--dry-run", Message.of("Read the whole history and write nothing; needs no project"));
    syntax.example("cairn scan");
    syntax.example("cairn scan --dry-run --json");
  }

  @Override
  public int run(Invocation call) {
    ScanText text = new ScanText(call.output());
    return dryRun.isSet()
        ? call.print(
            call.projects().readHistory(call.folder(), text), (all, out) -> text.print(all))
        : call.print(call.memory().scan(text), (learned, out) -> text.print(learned));
  }
}
