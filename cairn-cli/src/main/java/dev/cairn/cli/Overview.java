package dev.cairn.cli;

import dev.cairn.cli.shell.Output;
import dev.cairn.domain.text.Message;

/** What {@code cairn --help} prints. */
final class Overview {
  private Overview() {}

  static void print(Output output) {
    output.line(
        Message.of(
            "Cairn is memory for coding agents: what a project decided, what it rejected and why, and where work stopped."));
    output.blankLine();
    output.text(output.say(Message.of("Usage:")) + " cairn [-C DIR] COMMAND [--json] [--help]");
    for (Subcommand.Group group : Subcommand.Group.values()) {
      output.heading(title(group));
      for (Subcommand command : Subcommand.values()) {
        if (command.group() == group) {
          output.text(
              String.format("  %-13s%s", command.spelling(), output.say(command.summary())));
        }
      }
    }
    output.heading(Message.of("Examples:"));
    output.text(
        """
          cairn setup
          cairn decide "Keep REST" --why "Clients cache by URL" --rejected GraphQL
          cairn context --task "Add a GraphQL endpoint"
        """);
  }

  private static Message title(Subcommand.Group group) {
    return switch (group) {
      case START -> Message.of("Set up");
      case ASK -> Message.of("Ask");
      case RECORD -> Message.of("Record");
      case HAND_OFF -> Message.of("Hand off");
      case SHARE -> Message.of("Share");
      case MAINTAIN -> Message.of("Maintain");
      case PLUMBING -> Message.of("For agents and shells");
    };
  }
}
