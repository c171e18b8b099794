package dev.cairn.cli.record;

import dev.cairn.cli.shell.Command;
import dev.cairn.cli.shell.Invocation;
import dev.cairn.cli.shell.Parameter;
import dev.cairn.cli.shell.Syntax;
import dev.cairn.domain.signal.Report;
import dev.cairn.domain.signal.SignalType;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Spelled;

/** {@code cairn signal}. */
public final class SignalCommand implements Command {
  private final Parameter type;
  private final Parameter what;
  private final Parameter reason;
  private final Parameter rejected;
  private final Parameter said;
  private final Parameter commit;
  private final ReportOptions options;

  public SignalCommand(Syntax syntax) {
    type =
        syntax.requiredOption(
            "--type",
            "TYPE",
            Message.of("One of: {0}", String.join(", ", Spelled.spellings(SignalType.values()))));
    what = syntax.requiredOption("--what", "TEXT", Message.of("The subject, in a few words"));
    reason = syntax.option("--reason", "TEXT", Message.of("Why"));
    rejected = syntax.repeatable("--rejected", "OPTION", Message.of("An alternative that lost"));
    said = syntax.option("--said", "TEXT", Message.of("The user's own words"));
    commit = syntax.option("--commit", "SHA", Message.of("A commit that shows it"));
    options = new ReportOptions(syntax);
    syntax.example(
        "cairn signal --type user-rejection --what Kafka --reason \"Nobody here can run it\"");
  }

  @Override
  public int run(Invocation call) {
    Report.Builder report =
        Report.of(type.choice(SignalType.values()).orElseThrow(), what.text())
            .reason(reason.text())
            .rejected(rejected.values())
            .userSaid(said.text())
            .commit(commit.text());
    return call.print(
        options.recorder(call).signal(options.complete(report, call)), ReportOptions::print);
  }
}
