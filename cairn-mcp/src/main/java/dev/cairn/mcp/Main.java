package dev.cairn.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cairn.domain.text.Message;
import dev.cairn.ports.Projects;
import dev.cairn.runtime.Cairn;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** Starts the MCP server on standard input and output. */
public final class Main {
  private static final int REFUSED = 2;

  private Main() {}

  public static void main(String[] args) {
    PrintStream protocol = System.out;
    PrintStream diagnostics = new PrintStream(System.err, true, UTF_8);
    // A library that prints must not corrupt the protocol.
    System.setOut(diagnostics);
    Projects projects = Cairn.standalone();
    Map<String, String> environment = new HashMap<>(System.getenv());
    if (args.length == 2 && args[0].equals("-C")) {
      environment.put(CairnServer.ROOT_VARIABLE, args[1]);
    } else if (args.length > 0) {
      Message usage =
          Message.of("This server speaks MCP on stdin and stdout. Its one option is -C DIR.");
      diagnostics.println(projects.language().say(usage));
      System.exit(REFUSED);
    }
    new CairnServer(projects, environment, Path.of("").toAbsolutePath())
        .serve(System.in, protocol, diagnostics);
  }
}
