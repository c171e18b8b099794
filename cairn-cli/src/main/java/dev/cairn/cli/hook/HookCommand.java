package dev.cairn.cli.hook;

import dev.cairn.cli.shell.Command;
import dev.cairn.cli.shell.Invocation;
import dev.cairn.cli.shell.Parameter;
import dev.cairn.cli.shell.Syntax;
import dev.cairn.cli.shell.Terminal;
import dev.cairn.domain.CairnException;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import dev.cairn.hosts.host.Host;
import dev.cairn.hosts.model.ModelProgram;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** {@code cairn hook}. An agent waits for it, so it gives up rather than take long. */
public final class HookCommand implements Command {
  private static final String PATIENCE = "CAIRN_HOOK_TIMEOUT_MS";

  /** What is left of two seconds once the JVM has started. */
  private static final long USUAL_MILLIS = 1500;

  private final Parameter agent;
  private final Parameter warm;

  public HookCommand(Syntax syntax) {
    agent =
        syntax.option(
            "--agent", "NAME", Message.of("The host whose format to speak (default: claude)"));
    warm =
        syntax.flag(
            WarmUp.OPTION, Message.of("Read no event, and only fill the caches that hooks need"));
    syntax.example(
        "echo '{\"hook_event_name\":\"UserPromptSubmit\",\"prompt\":\"Add Kafka\"}' | cairn hook");
  }

  @Override
  public int run(Invocation call) {
    if (call.terminal().variable(ModelProgram.HEADLESS_VARIABLE).isPresent()) {
      return DONE;
    }
    if (warm.isSet()) {
      call.memory().warmUp();
      return DONE;
    }
    HookExchange exchange = new HookExchange(call, Host.dialectOf(agent.value().orElse("claude")));
    FutureTask<Optional<Tree>> answer = new FutureTask<>(exchange);
    Thread worker = new Thread(answer, "hook");
    worker.setDaemon(true);
    worker.start();
    try {
      long patience = patience(call.terminal());
      // A JVM is slow to exit while a thread waits for input, so that wait is given less.
      worker.join(patience * 2 / 3);
      Optional<Tree> reply =
          answer.get(exchange.hasEvent() ? patience / 3 : 0, TimeUnit.MILLISECONDS);
      if (reply.isPresent()) {
        call.output().json(reply.get());
      }
    } catch (TimeoutException e) {
      Message slow =
          Message.of(
              "The hook ran out of time. `cairn hook --warm` fills the caches, and {0} allows more.",
              PATIENCE);
      call.output().fail(exchange.hasEvent() ? slow : Message.of("No event arrived on stdin."));
      exchange.folder().ifPresent(folder -> WarmUp.start(call.terminal().environment(), folder));
    } catch (ExecutionException e) {
      throw e.getCause() instanceof RuntimeException cause
          ? cause
          : new IllegalStateException(e.getCause());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return DONE;
  }

  private static long patience(Terminal terminal) {
    Optional<String> given = terminal.variable(PATIENCE);
    try {
      return given.isPresent() ? Math.max(3, Integer.parseInt(given.get().strip())) : USUAL_MILLIS;
    } catch (NumberFormatException e) {
      throw CairnException.refused(
          Message.of("{0} must be {1}.", PATIENCE, Message.of("a number")));
    }
  }
}
