package dev.cairn.mcp.tools;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.text.DisplayText;
import dev.cairn.domain.text.Json;
import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Message;
import dev.cairn.ports.ProjectMemory;
import dev.cairn.ports.Projects;
import io.modelcontextprotocol.server.McpServerFeatures.SyncToolSpecification;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Runs tools. A result is one text item: JSON, or the code of a failure and its remedy. */
public final class ToolRunner implements AutoCloseable {

  private final Projects projects;
  private final ProjectChoice choice;
  private final BackgroundScans scans;
  private final PrintStream diagnostics;

  public ToolRunner(ProjectChoice choice, PrintStream diagnostics) {
    this.projects = choice.projects();
    this.choice = choice;
    this.scans = new BackgroundScans(projects, diagnostics);
    this.diagnostics = diagnostics;
  }

  /** Every tool, as the SDK takes it. */
  public List<SyncToolSpecification> specifications() {
    return Stream.of(
            ReadingTools.context(),
            SignalTool.signal(),
            HandoffTools.sessionEnd(),
            ReadingTools.status(),
            ReadingTools.plan(),
            ReadingTools.doctor(choice),
            ReadingTools.boot(),
            HandoffTools.note(),
            ReadingTools.find(),
            ReadingTools.check(),
            LearnTool.learn())
        .map(
            tool ->
                new SyncToolSpecification(
                    tool.listing(),
                    (client, request) ->
                        call(tool, request.arguments(), () -> ClientRoots.of(client))))
        .toList();
  }

  /** Catches up with new commits if no call comes soon. */
  public void scanWhenQuiet() {
    scans.startWhenQuiet(() -> choice.folder("", List::of));
  }

  @Override
  public void close() {
    scans.close();
  }

  private CallToolResult call(
      Tool tool, Map<String, Object> given, Supplier<List<Path>> clientRoots) {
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
            DisplayText.excerpt(failure.toString(), 200));
  }

  private JsonForm run(Tool tool, Map<String, Object> given, Supplier<List<Path>> clientRoots) {
    ToolArguments arguments = ToolArguments.check(tool.parameters(), given);
    Path folder = choice.folder(arguments.text(Tool.PROJECT), clientRoots);
    ProjectMemory memory = projects.open(folder);
    try {
      JsonForm reply = tool.useCase().apply(memory, arguments.inProject(folder));
      memory.served(reply);
      return reply;
    } finally {
      scans.startSoon(folder);
    }
  }

  private CallToolResult failure(String code, Message cause) {
    String text = code + ": " + projects.language().say(cause);
    return CallToolResult.builder().addTextContent(text).isError(true).build();
  }
}
