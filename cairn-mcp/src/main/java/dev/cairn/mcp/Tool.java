package dev.cairn.mcp;

import dev.cairn.domain.text.JsonForm;
import dev.cairn.ports.ProjectMemory;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** A tool: what a model is told about it, and the one use case that it calls. */
record Tool(
    String name,
    Access access,
    String description,
    List<Parameter> parameters,
    BiFunction<ProjectMemory, Arguments, JsonForm> useCase) {

  static final String PROJECT = "project";

  /** What a tool does to memory. Keeping the cache up to date counts as reading. */
  enum Access {
    READS,
    ADDS,
    REPLACES
  }

  /** The tool's own parameters, and the one that every tool takes. */
  Tool {
    parameters = Stream.concat(parameters.stream(), Stream.of(Parameter.text(PROJECT))).toList();
  }
}
