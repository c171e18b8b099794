package dev.cairn.cli.handoff;

import dev.cairn.cli.shell.Command;
import dev.cairn.cli.shell.Invocation;
import dev.cairn.cli.shell.Output;
import dev.cairn.cli.shell.Parameter;
import dev.cairn.cli.shell.Syntax;
import dev.cairn.domain.text.Message;
import dev.cairn.ports.SessionSummary;
import dev.cairn.ports.result.SessionResult;

/** {@code cairn session-end}. */
public final class SessionEndCommand implements Command {
  private final Parameter summary;
  private final Parameter domains;
  private final Parameter decisions;
  private final Parameter unresolved;

  public SessionEndCommand(Syntax syntax) {
    summary =
        syntax.requiredOption(
            "--summary", "TEXT", Message.of("What the session did; it is added to the log"));
    domains = syntax.repeatable("--domain", "NAME", Message.of("A domain that it changed"));
    decisions = syntax.repeatable("--decision", "TEXT", Message.of("A decision that it made"));
    unresolved =
        syntax.repeatable(
            "--unresolved", "TEXT", Message.of("Something left open, which the next boot shows"));
    syntax.example(
        "cairn session-end --summary \"Moved retries to retry.ts\" --unresolved \"Pick a timeout\"");
  }

  @Override
  public int run(Invocation call) {
    SessionSummary session =
        new SessionSummary(
            summary.text(), domains.values(), decisions.values(), unresolved.values());
    return call.print(call.memory().endSession(session), SessionEndCommand::print);
  }

  private static void print(SessionResult result, Output output) {
    output.line(
        Message.of(
            "The session is recorded. New entries: {0}. New for review: {1}.",
            result.newMemory(), result.newStaged()));
    output.warn(result.warnings());
  }
}
