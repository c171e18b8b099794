package dev.cairn.cli.record;

import dev.cairn.cli.shell.Command;
import dev.cairn.cli.shell.Invocation;
import dev.cairn.cli.shell.Parameter;
import dev.cairn.cli.shell.Syntax;
import dev.cairn.domain.adr.ImportReport;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Spelled;

/** {@code cairn import adr}. */
public final class ImportCommand implements Command {

  private enum Format implements Spelled {
    ADR
  }

  private final Parameter format;
  private final Parameter folder;

  public ImportCommand(Syntax syntax) {
    format = syntax.argument("adr", Message.of("Decision records in Nygard's style or MADR"));
    folder = syntax.argument("DIR", Message.of("The folder that holds them"));
    syntax.example("cairn import adr docs/adr");
  }

  @Override
  public int run(Invocation call) {
    Spelled.parse(Format.values(), "format", format.text());
    ImportReport report = call.memory().importDecisionRecords(call.paths(folder.values()).get(0));
    return call.print(report, (done, output) -> new ImportText(done, output).print());
  }
}
