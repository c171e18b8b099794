package dev.cairn.cli.project;

import dev.cairn.cli.learn.LearnOffer;
import dev.cairn.cli.record.ScanText;
import dev.cairn.cli.shell.Command;
import dev.cairn.cli.shell.Invocation;
import dev.cairn.cli.shell.Parameter;
import dev.cairn.cli.shell.Syntax;
import dev.cairn.domain.CairnException;
import dev.cairn.domain.project.StoreKind;
import dev.cairn.domain.text.Message;
import dev.cairn.hosts.host.Machine;
import dev.cairn.hosts.setup.AgentSetup;
import dev.cairn.hosts.setup.SetupReport;
import dev.cairn.ports.InitRequest;
import dev.cairn.ports.ProjectMemory;
import dev.cairn.ports.ProjectPlace;
import dev.cairn.ports.result.InitResult;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * {@code cairn setup}: {@code init}, {@code install} and the offer to learn, behind one question.
 */
public final class SetupCommand implements Command {

  private final Parameter agents;
  private final Parameter store;
  private final Parameter yes;

  public SetupCommand(Syntax syntax) {
    agents =
        syntax.arguments(
            "AGENT", Message.of("The agents to connect (default: those found on this machine)"));
    store = InitCommand.storeOption(syntax);
    yes = syntax.flag("--yes", Message.of("Ask nothing, and start no model"));
    syntax.example("cairn setup");
    syntax.example("cairn setup claude git --store repo --yes");
  }

  @Override
  public int run(Invocation call) {
    Optional<ProjectPlace> existing = call.projects().locate(call.folder());
    Path folder = existing.map(ProjectPlace::folder).orElse(call.folder().normalize());
    boolean asks = call.mayAsk() && !yes.isSet();
    Optional<StoreKind> chosen = store.choice(StoreKind.values());
    if (asks && existing.isEmpty() && chosen.isEmpty()) {
      chosen = Optional.of(new InitDialogue(call, call.input()).askStore());
    }
    InitRequest request =
        new InitRequest(
            folder,
            chosen,
            Optional.empty(),
            Optional.empty(),
            List.of(),
            /* scan= */ existing.isEmpty(),
            /* force= */ false);
    Machine machine = Machine.current(call.terminal().environment());
    ProjectPlace place = call.projects().foresee(request);
    AgentSetup setup = new AgentSetup(machine, Optional.of(place));
    SetupText text = new SetupText(call.output(), machine, place);

    SetupReport plan = setup.connect(agents.values(), /* dryRun= */ true);
    boolean changes = existing.isEmpty() || plan.changesAnything();
    if (!asks && !yes.isSet()) {
      call.print(plan, (json, output) -> text.printPlan(existing.isEmpty(), plan));
      if (changes) {
        throw CairnException.refused(
            Message.of("Nothing was changed. To go ahead, run this again with --yes."));
      }
      return DONE;
    }
    if (asks && changes) {
      text.printPlan(existing.isEmpty(), plan);
      call.output().blankLine();
      if (!call.input().confirms(Message.of("Go ahead?"), /* usually= */ true)) {
        call.output().line(Message.of("Nothing was changed."));
        return DONE;
      }
      call.output().blankLine();
    }

    InitResult project = call.projects().init(request, new ScanText(call.output()));
    ProjectMemory memory = call.projects().open(folder);
    memory.warmUp(); // also for a teammate's fresh clone, where a scan would write entries
    SetupReport connected = setup.connect(agents.values(), /* dryRun= */ false);
    call.print(
        () -> project.json().put("agents", connected),
        (json, output) -> {
          text.print(project, connected);
          if (asks) {
            new LearnOffer(call).make(memory);
          }
          text.printWhatItKnows(memory);
        });
    return connected.failures().isEmpty() ? DONE : FAILED;
  }
}
