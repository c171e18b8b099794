package dev.cairn.cli.record;

import dev.cairn.cli.shell.Command;
import dev.cairn.cli.shell.Invocation;
import dev.cairn.cli.shell.Parameter;
import dev.cairn.cli.shell.Syntax;
import dev.cairn.domain.signal.Report;
import dev.cairn.domain.signal.SignalType;
import dev.cairn.domain.text.Message;
import dev.cairn.ports.Recorder;

/** {@code cairn decide}. */
public final class DecideCommand implements Command {
  private final Parameter text;
  private final Parameter why;
  private final Parameter rejected;
  private final Parameter supersedes;
  private final ReportOptions options;

  public DecideCommand(Syntax syntax) {
    text = syntax.words("TEXT", Message.of("What was decided"));
    why = syntax.option("--why", "TEXT", Message.of("Why"));
    rejected = syntax.repeatable("--rejected", "OPTION", Message.of("An alternative that lost"));
    supersedes =
        syntax.option("--supersedes", "ID", Message.of("The entry that this decision replaces"));
    options = new ReportOptions(syntax);
    syntax.example(
        "cairn decide \"Deduplicate in Postgres\" --why \"It must replay offline\" --rejected Redis");
  }

  @Override
  public int run(Invocation call) {
    text.refuseQuestion("cairn decide", "cairn memory list");
    Report.Builder decision = Report.of(SignalType.DECISION, text.text());
    Report report = options.complete(decision.reason(why.text()).rejected(rejected.values()), call);
    Recorder memory = options.recorder(call);
    return call.print(
        supersedes.isSet() ? memory.supersede(supersedes.text(), report) : memory.record(report),
        ReportOptions::print);
  }
}
