package dev.cairn.cli.project;

import dev.cairn.cli.shell.Command;
import dev.cairn.cli.shell.Invocation;
import dev.cairn.cli.shell.Parameter;
import dev.cairn.cli.shell.Syntax;
import dev.cairn.domain.CairnException;
import dev.cairn.domain.text.Message;

/** {@code cairn forget}. */
public final class ForgetCommand implements Command {
  private final Parameter slug;
  private final Parameter purge;
  private final Parameter trails;

  public ForgetCommand(Syntax syntax) {
    slug =
        syntax.optionalArgument(
            "SLUG", Message.of("The project, as `cairn status --all` lists it"));
    purge = syntax.flag("--purge", Message.of("Also delete its files and caches in Cairn's home"));
    trails =
        syntax.flag("--trails", Message.of("Only erase what is kept of this project's sessions"));
    syntax.example("cairn forget pay-gw");
    syntax.example("cairn forget --trails");
  }

  @Override
  public int run(Invocation call) {
    trails.excludes(slug);
    trails.excludes(purge);
    if (trails.isSet()) {
      return call.print(call.memory().forgetSessions());
    } else if (!slug.isSet()) {
      throw CairnException.refused(
          Message.of("Give the SLUG of a project, as `cairn status --all` lists it, or --trails."));
    }
    return call.print(call.projects().forget(slug.text(), purge.isSet()));
  }
}
