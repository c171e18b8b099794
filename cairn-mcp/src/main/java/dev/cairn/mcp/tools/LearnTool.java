package dev.cairn.mcp.tools;

import static dev.cairn.mcp.tools.ToolParameter.choice;
import static dev.cairn.mcp.tools.ToolParameter.number;
import static dev.cairn.mcp.tools.ToolParameter.objects;
import static dev.cairn.mcp.tools.ToolParameter.text;
import static dev.cairn.mcp.tools.ToolParameter.texts;

import dev.cairn.domain.learning.Material;
import dev.cairn.domain.learning.Reading;
import dev.cairn.domain.learning.Submission;
import dev.cairn.domain.learning.SubmissionFormat;
import dev.cairn.domain.text.JsonForm;
import dev.cairn.ports.ProjectMemory;
import java.util.List;

/** {@code cairn_learn}. The first reply explains an entry, so that the tool list stays small. */
final class LearnTool {
  private LearnTool() {}

  static Tool learn() {
    return new Tool(
        "cairn_learn",
        Tool.Access.ADDS,
        "When asked to learn the project: call without read and entries to get passages and"
            + " instructions, then again with your answer.",
        List.of(choice("from", Material.values()), number("budget"), texts("read"), entries()),
        LearnTool::call);
  }

  private static ToolParameter entries() {
    return objects(
        "entries",
        List.of(
            text("passage").mandatory(),
            text("quote"),
            choice("type", Submission.Type.values()),
            text("what"),
            text("reason"),
            text("instead"),
            texts("keywords"),
            texts("files"),
            texts("forbid")));
  }

  /** Some clients fill in every list, so empty ones are no answer. */
  private static JsonForm call(ProjectMemory memory, ToolArguments given) {
    Submission answer = SubmissionFormat.read(given.values());
    if (!answer.read().isEmpty() || !answer.entries().isEmpty()) {
      return memory.learn(answer);
    }
    Material material =
        given.text("from").isEmpty()
            ? Material.REPOSITORY
            : given.choice("from", Material.values());
    return memory.toLearn(material, given.number("budget", Reading.DEFAULT_BUDGET));
  }
}
