package dev.cairn.cli;

import dev.cairn.cli.shell.Command;
import dev.cairn.cli.shell.CommonOptions;
import dev.cairn.cli.shell.Invocation;
import dev.cairn.cli.shell.Output;
import dev.cairn.cli.shell.Syntax;
import dev.cairn.cli.shell.Terminal;
import dev.cairn.cli.shell.Version;
import dev.cairn.domain.CairnException;
import dev.cairn.domain.text.DisplayText;
import dev.cairn.domain.text.Message;
import dev.cairn.ports.Projects;
import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.List;

/** Turns a command line into one command's run, and every failure into a line and an exit code. */
public final class Cli {
  private final Projects projects;
  private final Terminal terminal;
  private final Output output;

  public Cli(Projects projects, Terminal terminal) {
    this.projects = projects;
    this.terminal = terminal;
    output = new Output(terminal, projects.language());
  }

  /**
   * Runs a command and flushes its output. A hook always succeeds, because hosts take its failure
   * for a veto.
   */
  public int run(List<String> arguments) {
    int exitCode = attempt(arguments);
    int at = commandIndex(arguments);
    String name = at < arguments.size() ? arguments.get(at) : "";
    // A server's client may leave when it likes.
    if (terminal.out().checkError() && !name.equals(Subcommand.MCP.spelling())) {
      output.fail(
          Message.of("The result could not be written to stdout. Check the disk or the pipe."));
      exitCode = Command.FAILED;
    }
    return name.equals(Subcommand.HOOK.spelling()) ? Command.DONE : exitCode;
  }

  private int attempt(List<String> arguments) {
    try {
      return dispatch(new ArrayList<>(arguments));
    } catch (CairnException e) {
      output.fail(e.explanation());
      return e.code() == CairnException.Code.INVALID_INPUT
              || e.code() == CairnException.Code.NOT_FOUND
          ? Command.REFUSED
          : Command.FAILED;
    } catch (InvalidPathException e) {
      output.fail(
          Message.of(
              "\"{0}\" is not a path here. If it is not ASCII, set LC_ALL=C.UTF-8.",
              DisplayText.excerpt(e.getInput(), 80)));
      return Command.REFUSED;
    } catch (OutOfMemoryError e) {
      output.fail(CairnException.outOfMemory());
      return Command.FAILED;
    } catch (RuntimeException e) {
      output.fail(
          Message.of(
              "Unexpected failure: {0}. Set CAIRN_DEBUG=1 for details, and please report it.",
              DisplayText.excerpt(e.toString(), 300)));
      if (terminal.variable("CAIRN_DEBUG").isPresent()) {
        e.printStackTrace(terminal.err());
      }
      return Command.FAILED;
    }
  }

  private int dispatch(List<String> arguments) {
    int at = commandIndex(arguments);
    if (at == arguments.size()) {
      return withoutCommand(arguments);
    }
    String name = arguments.remove(at);
    if (name.equals("version")) {
      return version();
    } else if (name.equals("help")) {
      arguments.add("--help");
      return dispatch(arguments);
    }
    Subcommand subcommand = Subcommand.named(name);
    Syntax syntax = subcommand.syntax(projects.language());
    Command command = subcommand.declare(syntax);
    CommonOptions common = CommonOptions.addTo(syntax);
    syntax.parse(arguments);
    if (common.help().isSet()) {
      output.text(syntax.usage());
      return Command.DONE;
    }
    return command.run(new Invocation(projects, terminal, common));
  }

  /** The options that every command takes may also come before it. */
  private static int commandIndex(List<String> arguments) {
    int at = 0;
    while (at < arguments.size() && arguments.get(at).startsWith("-")) {
      at += arguments.get(at).equals("-C") ? 2 : 1;
    }
    return Math.min(at, arguments.size());
  }

  private int withoutCommand(List<String> options) {
    if (options.contains("--version") || options.contains("-v") || options.contains("-V")) {
      return version();
    } else if (!options.isEmpty() && !options.contains("--help") && !options.contains("-h")) {
      throw CairnException.refused(
          Message.of(
              "\"{0}\" names no command. See `cairn --help`.",
              DisplayText.excerpt(String.join(" ", options), 80)));
    }
    Overview.print(output);
    return Command.DONE;
  }

  private int version() {
    output.text("cairn " + Version.current());
    return Command.DONE;
  }
}
