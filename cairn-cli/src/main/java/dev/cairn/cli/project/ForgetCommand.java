package dev.cairn.cli.project;

import dev.cairn.cli.shell.Command;
import dev.cairn.cli.shell.Invocation;
import dev.cairn.cli.shell.Parameter;
import dev.cairn.cli.shell.Syntax;
import dev.cairn.domain.text.Message;

/** {@code cairn forget}. */
public final class ForgetCommand implements Command {
  private final Parameter slug;
  private final Parameter purge;

  public ForgetCommand(Syntax syntax) {
    slug = syntax.argument("SLUG", Message.of("The project, as `cairn status --all` lists it"));
    purge = syntax.flag("--purge", Message.of("Also delete its files and caches in Cairn's home"));
    syntax.example("cairn forget pay-gw");
  }

  @Override
  public int run(Invocation call) {
    return call.print(call.projects().forget(slug.text(), purge.isSet()));
  }
}
