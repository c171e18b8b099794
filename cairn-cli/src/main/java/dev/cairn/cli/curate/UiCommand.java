package dev.cairn.cli.curate;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cairn.cli.shell.Command;
import dev.cairn.cli.shell.Invocation;
import dev.cairn.cli.shell.Output;
import dev.cairn.cli.shell.Parameter;
import dev.cairn.cli.shell.Syntax;
import dev.cairn.domain.CairnException;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import dev.cairn.files.AtomicFiles;
import dev.cairn.hosts.host.Machine;
import dev.cairn.ports.result.DecisionLog;
import dev.cairn.ports.result.Receipt;
import dev.cairn.ui.PageDocument;
import dev.cairn.ui.PageServer;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;

/** {@code cairn ui}. */
public final class UiCommand implements Command {
  private final Parameter port;
  private final Parameter noOpen;
  private final Parameter export;

  public UiCommand(Syntax syntax) {
    port = syntax.option("--port", "N", Message.of("The port on 127.0.0.1; by default a free one"));
    noOpen = syntax.flag("--no-open", Message.of("Only print the address; open no browser"));
    export =
        syntax.option(
            "--export", "FILE", Message.of("Write a read-only page with nothing private in it"));
    syntax.example("cairn ui");
    syntax.example("cairn ui --export decisions.html");
  }

  @Override
  public int run(Invocation call) {
    export.excludes(port);
    return export.isSet() ? export(call) : serve(call);
  }

  private int export(Invocation call) {
    DecisionLog log = call.memory().decisionLog();
    Path file = call.base().resolve(export.text());
    try {
      AtomicFiles.write(
          file, PageDocument.of(log, call.projects().language()).html().getBytes(UTF_8));
    } catch (IOException e) {
      throw new CairnException(
          CairnException.Code.STORAGE,
          Message.of(
              "Cannot write {0}. Name a file in a folder that you may write to.", export.text()),
          e);
    }
    return call.print(
        new Receipt(Message.of("Wrote the decision log to {0}.", export.text()), List.of()));
  }

  private int serve(Invocation call) {
    // Otherwise the JDK's server lets each reply wait 40 ms between its head and its body.
    System.setProperty("sun.net.httpserver.nodelay", "true");
    try (PageServer server = PageServer.start(call.projects(), call.folder(), port.number(0))) {
      Output out = call.output();
      if (call.wantsJson()) {
        out.json(new Tree().put("url", server.address().toString()));
      } else {
        out.text(server.address().toString());
      }
      call.terminal().out().flush();
      if (call.mayAsk()) {
        out.remark(Message.of("Whoever has this address can change the memory. Ctrl+C stops it."));
        if (!noOpen.isSet()) {
          openBrowser(server.addressForOneUse(), call);
        }
      }
      new CountDownLatch(1).await();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return DONE;
  }

  private static void openBrowser(URI address, Invocation call) {
    List<String> command =
        switch (Machine.current(call.terminal().environment()).os()) {
          case WINDOWS -> List.of("rundll32", "url.dll,FileProtocolHandler", address.toString());
          case MAC -> List.of("open", address.toString());
          case LINUX -> List.of("xdg-open", address.toString());
        };
    try {
      new ProcessBuilder(command)
          .redirectOutput(ProcessBuilder.Redirect.DISCARD)
          .redirectError(ProcessBuilder.Redirect.DISCARD)
          .start();
    } catch (IOException e) {
      call.output().remark(Message.of("No browser could be started. Open the address yourself."));
    }
  }
}
