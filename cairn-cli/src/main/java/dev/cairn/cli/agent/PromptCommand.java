package dev.cairn.cli.agent;

import dev.cairn.cli.shell.Command;
import dev.cairn.cli.shell.Invocation;
import dev.cairn.cli.shell.Parameter;
import dev.cairn.cli.shell.Syntax;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Spelled;
import dev.cairn.domain.text.Tree;
import dev.cairn.hosts.host.Guidance;
import dev.cairn.hosts.host.Host;

/** {@code cairn prompt}. */
public final class PromptCommand implements Command {
  private final Parameter agent;
  private final Parameter views;

  public PromptCommand(Syntax syntax) {
    agent =
        syntax.option(
            "--agent",
            "NAME",
            Message.of("One of: {0}", String.join(", ", Spelled.spellings(Host.values()))));
    views =
        syntax.flag(
            "--views",
            Message.of("For an agent with neither MCP nor a shell, which reads .cairn/views/"));
    syntax.example("cairn prompt --agent cursor > .cursor/rules/cairn.mdc");
    syntax.example("cairn prompt --views");
  }

  @Override
  public int run(Invocation call) {
    Guidance usual = agent.isSet() ? Host.named(agent.text()).profile().guidance() : Guidance.PLAIN;
    Guidance guidance = views.isSet() ? Guidance.VIEWS : usual;
    return call.print(
        () -> new Tree().put("text", guidance.text()).putIfAny("notes", guidance.conditions()),
        (json, output) -> {
          output.text(guidance.text());
          guidance.conditions().forEach(output::remark);
        });
  }
}
