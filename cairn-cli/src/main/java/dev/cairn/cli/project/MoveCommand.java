package dev.cairn.cli.project;

import dev.cairn.cli.shell.Command;
import dev.cairn.cli.shell.Invocation;
import dev.cairn.cli.shell.Parameter;
import dev.cairn.cli.shell.Syntax;
import dev.cairn.domain.project.StoreKind;
import dev.cairn.domain.text.Message;

/** {@code cairn move}. */
public final class MoveCommand implements Command {
  private final Parameter destination;

  public MoveCommand(Syntax syntax) {
    destination =
        syntax.requiredOption(
            "--to", "repo|home", Message.of("The store that is to hold the memory"));
    syntax.example("cairn move --to repo");
  }

  @Override
  public int run(Invocation call) {
    return call.print(
        call.projects().move(call.folder(), destination.choice(StoreKind.values()).orElseThrow()));
  }
}
