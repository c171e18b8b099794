package dev.cairn.cli.record;

import dev.cairn.cli.shell.Command;
import dev.cairn.cli.shell.Invocation;
import dev.cairn.cli.shell.Parameter;
import dev.cairn.cli.shell.Syntax;
import dev.cairn.domain.history.HistoryReport;
import dev.cairn.domain.text.Message;
import dev.cairn.ports.result.ScanResult;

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
    if (dryRun.isSet()) {
      HistoryReport report = call.projects().readHistory(call.folder(), text);
      if (!call.printedJson(report)) {
        text.print(report);
      }
    } else {
      ScanResult result = call.memory().scan(text);
      if (!call.printedJson(result)) {
        text.print(result);
      }
    }
    return DONE;
  }
}
