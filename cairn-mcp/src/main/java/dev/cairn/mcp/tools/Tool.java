package dev.cairn.mcp.tools;

import dev.cairn.domain.text.JsonForm;
import dev.cairn.ports.ProjectMemory;
import io.modelcontextprotocol.spec.McpSchema;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** A tool: what a model is told about it, and the one use case that it calls. */
record Tool(
    String name,
    Access access,
    String description,
    List<ToolParameter> parameters,
    BiFunction<ProjectMemory, ToolArguments, JsonForm> useCase) {

  static final String PROJECT = "project";

  /** What a tool does to memory. Keeping the cache up to date counts as reading. */
  enum Access {
    READS,
    ADDS,
    REPLACES
  }

  /** The tool's own parameters, and the one that every tool takes. */
  Tool {
    parameters =
        Stream.concat(parameters.stream(), Stream.of(ToolParameter.text(PROJECT))).toList();
  }

  /** What a client is told about the tool. */
  McpSchema.Tool listing() {
    McpSchema.ToolAnnotations hints =
        McpSchema.ToolAnnotations.builder()
            .readOnlyHint(access == Access.READS)
            .destructiveHint(access == Access.REPLACES)
            .openWorldHint(false)
            .build();
    return McpSchema.Tool.builder(name, ToolParameter.object(name, parameters).schema().toMap())
        .description(description)
        .annotations(hints)
        .build();
  }
}
