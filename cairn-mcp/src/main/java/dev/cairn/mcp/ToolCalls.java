package dev.cairn.mcp;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.text.Json;
import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Text;
import dev.cairn.ports.ProjectMemory;
import dev.cairn.ports.Projects;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Runs tools. A result is one text item: JSON, or the code of a failure and its remedy. */
final class ToolCalls {

  private final Projects projects;
  private final ProjectChoice choice;
  private final BackgroundScans scans;
  private final PrintStream diagnostics;

  ToolCalls(
      Projects projects, ProjectChoice choice, BackgroundScans scans, PrintStream diagnostics) {
    this.projects = projects;
    this.choice = choice;
    this.scans = scans;
    this.diagnostics = diagnostics;
  }

  CallToolResult call(Tool tool, Map<String, Object> given, Supplier<List<Path>> clientRoots) {
    scans.callBegan();
    try {
      String json = Json.write(run(tool, given, clientRoots).json(), projects.language());
      return CallToolResult.builder().addTextContent(json).isError(false).build();
    } catch (CairnException e) {
      boolean mayName =
          e.code() == CairnException.Code.NO_PROJECT && given.get(Tool.PROJECT) == null;
      return failure(
          e.code().name(),
          mayName
              ? Message.of("{0} Or pass another folder as the project argument.", e.explanation())
              : e.explanation());
    } catch (RuntimeException | OutOfMemoryError | StackOverflowError e) {
      e.printStackTrace(diagnostics);
      return failure("INTERNAL", explain(e));
    }
  }

  static Message explain(Throwable failure) {
    if (failure instanceof OutOfMemoryError) {
      return CairnException.outOfMemory();
    }
    return failure instanceof CairnException known
        ? known.explanation()
        : Message.of(
            "Cairn failed unexpectedly ({0}). Run cairn doctor, and report it if it happens again.",
            Text.excerpt(failure.toString(), 200));
  }

  private JsonForm run(Tool tool, Map<String, Object> given, Supplier<List<Path>> clientRoots) {
    Arguments arguments = Arguments.check(tool.parameters(), given);
    Path folder = choice.folder(arguments.text(Tool.PROJECT), clientRoots);
    ProjectMemory memory = projects.open(folder);
    try {
      return tool.useCase().apply(memory, arguments);
    } finally {
      scans.startSoon(folder);
    }
  }

  private CallToolResult failure(String code, Message cause) {
    String text = code + ": " + projects.language().say(cause);
    return CallToolResult.builder().addTextContent(text).isError(true).build();
  }
}
