package dev.cairn.cli.record;

import dev.cairn.cli.shell.Command;
import dev.cairn.cli.shell.Invocation;
import dev.cairn.cli.shell.Parameter;
import dev.cairn.cli.shell.Syntax;
import dev.cairn.domain.signal.Report;
import dev.cairn.domain.text.Message;

/** {@code cairn gotcha}. */
public final class GotchaCommand implements Command {
  private final Parameter symptom;
  private final Parameter cause;
  private final Parameter fix;
  private final ReportOptions options;

  public GotchaCommand(Syntax syntax) {
    symptom = syntax.words("SYMPTOM", Message.of("What goes wrong"));
    cause = syntax.option("--cause", "TEXT", Message.of("Why it happens"));
    fix = syntax.option("--fix", "TEXT", Message.of("What to do instead"));
    options = new ReportOptions(syntax);
    syntax.example(
        "cairn gotcha \"Migrating empties the dev database\" --cause \"DROP SCHEMA\" --fix \"make migrate-safe\"");
  }

  @Override
  public int run(Invocation call) {
    symptom.refuseQuestion("cairn gotcha", "cairn memory list");
    Report.Builder report = Report.ofGotcha(symptom.text()).reason(cause.text()).fix(fix.text());
    return call.print(
        options.recorder(call).record(options.complete(report, call)), ReportOptions::print);
  }
}
