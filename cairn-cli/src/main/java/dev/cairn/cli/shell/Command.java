package dev.cairn.cli.shell;

/**
 * One subcommand. Its constructor declares its options on a {@link Syntax}; {@link #run} calls one
 * use case and prints the result.
 */
public interface Command {

  int DONE = 0;
  int FAILED = 1;
  int REFUSED = 2;

  /** Runs the command and returns its exit code. */
  int run(Invocation call);
}
