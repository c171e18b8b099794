package dev.cairn.mcp.tools;

import static dev.cairn.mcp.tools.Tool.Access.READS;
import static dev.cairn.mcp.tools.ToolParameter.flag;
import static dev.cairn.mcp.tools.ToolParameter.number;
import static dev.cairn.mcp.tools.ToolParameter.text;
import static dev.cairn.mcp.tools.ToolParameter.texts;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.check.ChangeScope;
import dev.cairn.domain.recall.ContextRequest;
import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Message;
import dev.cairn.hosts.host.Machine;
import dev.cairn.hosts.setup.HostSurvey;
import dev.cairn.ports.BootRequest;
import dev.cairn.ports.ProjectMemory;
import dev.cairn.ports.ProjectPlace;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The tools that change nothing. */
final class ReadingTools {

  private ReadingTools() {}

  static Tool context() {
    return new Tool(
        "cairn_context",
        READS,
        "Call before starting a task. Gives what the project rejected (no_go), decided, owes and"
            + " tripped over, with reasons, best match first. other_no_go names further rejections;"
            + " look one up with cairn_find if it may apply.",
        List.of(
            text("task").about("The task, naming the technologies you are considering"),
            texts("files").about("Paths you will touch"),
            number("budget").about("Most tokens to return; default 800")),
        (memory, given) ->
            memory.context(
                new ContextRequest(
                    given.text("task"),
                    given.texts("files"),
                    given.number("budget", ContextRequest.DEFAULT_BUDGET))));
  }

  static Tool plan() {
    return new Tool(
        "cairn_plan",
        READS,
        "Call before designing something. Gives the historical constraints on it and the direction"
            + " that past decisions point to.",
        List.of(text("task").mandatory()),
        (memory, given) -> memory.plan(given.text("task")));
  }

  static Tool boot() {
    return new Tool(
        "cairn_boot",
        READS,
        "Call when taking over a project. Gives where work stopped, the latest log lines, decisions,"
            + " gotchas and environment notes.",
        List.of(),
        (memory, given) -> memory.boot(BootRequest.COMPACT));
  }

  static Tool find() {
    return new Tool(
        "cairn_find",
        READS,
        "Search entries, log and notes by query, or get one entry in full by id. Give one of the two.",
        List.of(text("query"), text("id")),
        ReadingTools::find);
  }

  static Tool check() {
    return new Tool(
        "cairn_check",
        READS,
        "Call before committing. Finds where a change brings back something rejected or breaks a"
            + " rule. Fix blockers; tell the user of warnings. Default: the working tree against HEAD.",
        List.of(flag("staged"), text("range").about("Commits, as A..B")),
        (memory, given) -> memory.check(scope(given)));
  }

  static Tool status() {
    return new Tool(
        "cairn_status",
        READS,
        "Counts of entries, signals and items awaiting review; conflicts; the project's stage.",
        List.of(),
        (memory, given) -> memory.status());
  }

  static Tool doctor(ProjectChoice choice) {
    return new Tool(
        "cairn_doctor",
        READS,
        "Lists problems: damaged files, conflicts, stale entries, review backlog, broken hooks.",
        List.of(),
        (memory, given) -> {
          Optional<ProjectPlace> project =
              choice.projects().locate(Path.of(given.text(Tool.PROJECT)));
          HostSurvey agents = new HostSurvey(Machine.current(choice.environment()), project);
          return memory.doctor(false).plus(agents.findings());
        });
  }

  private static ChangeScope scope(ToolArguments given) {
    String range = given.text("range");
    if (range.isBlank()) {
      return given.flag("staged") ? new ChangeScope.Index() : new ChangeScope.WorkingTree();
    } else if (given.flag("staged")) {
      throw CairnException.refused(Message.of("Give either staged or range, not both."));
    }
    return ChangeScope.range(range);
  }

  private static JsonForm find(ProjectMemory memory, ToolArguments given) {
    String query = given.text("query");
    String id = given.text("id");
    if (query.isBlank() == id.isBlank()) {
      throw CairnException.refused(Message.of("Give either query or id."));
    }
    return id.isBlank() ? memory.find(query) : memory.entry(id);
  }
}
