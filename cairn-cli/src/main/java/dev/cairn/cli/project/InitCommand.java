package dev.cairn.cli.project;

import dev.cairn.cli.learn.LearnOffer;
import dev.cairn.cli.record.ScanText;
import dev.cairn.cli.shell.Command;
import dev.cairn.cli.shell.Invocation;
import dev.cairn.cli.shell.Output;
import dev.cairn.cli.shell.Parameter;
import dev.cairn.cli.shell.Syntax;
import dev.cairn.domain.project.StoreKind;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.trail.TrailNotice;
import dev.cairn.ports.InitRequest;
import dev.cairn.ports.result.InitResult;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** {@code cairn init}. */
public final class InitCommand implements Command {
  private final Parameter folder;
  private final Parameter store;
  private final Parameter name;
  private final Parameter domains;
  private final Parameter yes;
  private final Parameter noScan;
  private final Parameter force;

  public InitCommand(Syntax syntax) {
    folder = syntax.optionalArgument("DIR", Message.of("The project's folder (default: this one)"));
    store = storeOption(syntax);
    name =
        syntax.option(
            "--name", "NAME", Message.of("The project's name, or the slug of one to attach again"));
    domains =
        syntax.option("--domains", "A,B", Message.of("The project's areas, such as auth,database"));
    yes = syntax.flag("--yes", Message.of("Ask nothing"));
    noScan = syntax.flag("--no-scan", Message.of("Do not read the Git history now"));
    force = syntax.flag("--force", Message.of("Allow the home folder or a file system's root"));
    syntax.example("cairn init");
    syntax.example("cairn init --store repo --domains auth,database --yes");
  }

  @Override
  public int run(Invocation call) {
    Path where = folder.isSet() ? call.base().resolve(folder.text()) : call.folder();
    InitRequest request =
        new InitRequest(
            where,
            store.choice(StoreKind.values()),
            name.value(),
            Optional.empty(),
            InitDialogue.words(domains.text()),
            !noScan.isSet(),
            force.isSet());
    boolean asks = call.mayAsk() && !yes.isSet();
    if (asks) {
      request = new InitDialogue(call, call.input()).complete(request);
    }
    ScanText scanText = new ScanText(call.output());
    InitResult result = call.projects().init(request, scanText);
    call.print(result, (done, output) -> print(done, scanText, output));
    if (asks && request.scan()) {
      new LearnOffer(call).make(call.projects().open(where));
    }
    return DONE;
  }

  static Parameter storeOption(Syntax syntax) {
    return syntax.option(
        "--store",
        "repo|home",
        Message.of("repo: in .cairn/, shared through Git. home (default): nothing in the project"));
  }

  static void printPlace(InitResult result, Output output) {
    output.line(
        result.created()
            ? Message.of(
                "{0} is now a Cairn project. Its memory is in {1}",
                result.project(), result.location())
            : Message.of(
                "{0} is a Cairn project already, and keeps its memory in {1}",
                result.project(), result.location()));
    result.notes().forEach(output::line);
  }

  static List<List<?>> nextSteps(StoreKind store, boolean canLearn) {
    List<List<?>> steps = new ArrayList<>();
    if (canLearn) {
      steps.add(
          List.of("cairn learn", Message.of("have your agent distil what the repository says")));
    }
    steps.add(List.of("cairn context --task \"…\"", Message.of("see what bears on a task")));
    if (store == StoreKind.REPO) {
      steps.add(List.of("git add .cairn", Message.of("share the memory with your team")));
    }
    return steps;
  }

  private static void print(InitResult result, ScanText scanText, Output output) {
    printPlace(result, output);
    result.scan().ifPresent(scanText::print);
    if (result.created()) {
      output.line(TrailNotice.TEXT);
      List<List<?>> steps = new ArrayList<>();
      steps.add(List.of("cairn install", Message.of("connect your coding agents")));
      steps.addAll(nextSteps(result.store(), /* canLearn= */ true));
      output.section(Message.of("Next"), steps);
    }
  }
}
