package dev.cairn.cli.project;

import dev.cairn.cli.shell.Command;
import dev.cairn.cli.shell.Invocation;
import dev.cairn.cli.shell.Output;
import dev.cairn.cli.shell.Parameter;
import dev.cairn.cli.shell.Syntax;
import dev.cairn.domain.text.Message;
import dev.cairn.hosts.host.Machine;
import dev.cairn.hosts.setup.HostSurvey;
import dev.cairn.ports.result.DoctorReport;

/** {@code cairn doctor}. */
public final class DoctorCommand implements Command {
  private final Parameter fix;
  private final Parameter strict;

  public DoctorCommand(Syntax syntax) {
    fix = syntax.flag("--fix", Message.of("Apply the remedies that lose nothing"));
    strict = syntax.flag("--strict", Message.of("Exit with 1 if there is any finding"));
    syntax.example("cairn doctor --fix");
  }

  @Override
  public int run(Invocation call) {
    HostSurvey agents =
        new HostSurvey(
            Machine.current(call.terminal().environment()), call.projects().locate(call.folder()));
    DoctorReport report = call.memory().doctor(fix.isSet()).plus(agents.findings());
    call.print(report, DoctorCommand::print);
    return strict.isSet() && !report.issues().isEmpty() ? FAILED : DONE;
  }

  private static void print(DoctorReport report, Output output) {
    report.fixed().forEach(output::line);
    output.line(
        report.issues().isEmpty()
            ? Message.of("No problems were found.")
            : Message.counted(report.issues().size(), "{0} finding:", "{0} findings:"));
    report.issues().forEach(issue -> output.line(1, Output.Style.PLAIN, "- " + output.say(issue)));
  }
}
