package dev.cairn.cli;

import dev.cairn.cli.shell.Command;
import dev.cairn.cli.shell.CommonOptions;
import dev.cairn.cli.shell.Invocation;
import dev.cairn.cli.shell.Syntax;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.Tree;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** {@code cairn completion}. */
final class CompletionCommand implements Command {
  CompletionCommand(Syntax syntax) {
    syntax.example("source <(cairn completion)");
  }

  @Override
  public int run(Invocation call) {
    CommandLine all = new CommandLine(CommandSpec.create().name("cairn"));
    for (Subcommand subcommand : Subcommand.values()) {
      Syntax syntax = subcommand.syntax(Language.ENGLISH);
      subcommand.declare(syntax);
      CommonOptions.addTo(syntax);
      all.addSubcommand(subcommand.spelling(), syntax.spec());
    }
    String script = AutoComplete.bash("cairn", all);
    return call.print(() -> new Tree().put("script", script), (json, out) -> out.text(script));
  }
}
