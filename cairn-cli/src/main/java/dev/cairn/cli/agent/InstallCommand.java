package dev.cairn.cli.agent;

import dev.cairn.cli.shell.Command;
import dev.cairn.cli.shell.Invocation;
import dev.cairn.cli.shell.Parameter;
import dev.cairn.cli.shell.Syntax;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Spelled;
import dev.cairn.domain.text.Tree;
import dev.cairn.hosts.host.Host;
import dev.cairn.hosts.host.InstallScope;
import dev.cairn.hosts.host.Machine;
import dev.cairn.hosts.setup.AgentSetup;
import dev.cairn.hosts.setup.HostState;
import dev.cairn.hosts.setup.HostSurvey;
import dev.cairn.hosts.setup.SetupReport;
import dev.cairn.ports.ProjectPlace;
import java.util.List;
import java.util.Optional;

/** {@code cairn install} and {@code cairn uninstall}. */
public final class InstallCommand implements Command {
  private final boolean installing;
  private final Parameter agents;
  private final Parameter scope;
  private final Parameter dryRun;

  private InstallCommand(Syntax syntax, boolean installing) {
    this.installing = installing;
    agents =
        syntax.arguments(
            "AGENT",
            Message.of(
                "Any of: {0}. With none, lists their state",
                String.join(", ", Spelled.spellings(Host.values()))));
    scope =
        syntax.option(
            "--scope",
            "project|user",
            Message.of("Whose settings to change (default: project for a repo store, else user)"));
    dryRun = syntax.flag("--dry-run", Message.of("Show the diff and change nothing"));
  }

  public static InstallCommand install(Syntax syntax) {
    syntax.example("cairn install");
    syntax.example("cairn install claude git --dry-run");
    return new InstallCommand(syntax, true);
  }

  public static InstallCommand uninstall(Syntax syntax) {
    syntax.example("cairn uninstall cursor --scope user");
    return new InstallCommand(syntax, false);
  }

  @Override
  public int run(Invocation call) {
    Optional<InstallScope> chosen = scope.choice(InstallScope.values());
    if (call.namedFolder().isPresent()) {
      call.memory(); // a folder that was named has to be a project
    }
    Machine machine = Machine.current(call.terminal().environment());
    Optional<ProjectPlace> project = call.projects().locate(call.folder());
    InstallText text = new InstallText(call.output(), machine, project);
    if (!agents.isSet()) {
      List<HostState> states = new HostSurvey(machine, project).states();
      return call.print(() -> new Tree().put("hosts", states), (json, out) -> text.print(states));
    }
    AgentSetup setup = new AgentSetup(machine, project);
    SetupReport report =
        installing
            ? setup.install(agents.values(), chosen, dryRun.isSet())
            : setup.uninstall(agents.values(), chosen, dryRun.isSet());
    call.print(report, (done, out) -> text.print(done));
    return report.failures().isEmpty() ? DONE : FAILED;
  }
}
