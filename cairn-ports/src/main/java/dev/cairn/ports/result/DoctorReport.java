package dev.cairn.ports.result;

import dev.cairn.domain.aging.StaleDomain;
import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Spelled;
import dev.cairn.domain.text.Tree;
import dev.cairn.domain.trust.Conflict;
import java.util.List;
import java.util.stream.Stream;

/**
 * What is wrong with a project's memory. Each issue names its remedy.
 *
 * @param outputTokens the size of the main view
 * @param fixed what was repaired before the issues were looked for
 */
public record DoctorReport(
    List<Message> issues,
    ViewSize outputTokens,
    List<String> orphanNoGo,
    List<StaleDomain> staleDomains,
    List<Conflict> conflicts,
    int stagedBacklog,
    int todosInMemory,
    boolean configReadable,
    List<Message> fixed)
    implements JsonForm {

  /** A view's size in tokens, against its budget. */
  public record ViewSize(int count, Verdict status) {}

  /** How a view stands to its budget. */
  public enum Verdict implements Spelled {
    OK,
    WARNING,
    OVER_LIMIT,
    MISSING
  }

  /** This report with the issues that a front-end found in what it installed. */
  public DoctorReport plus(List<Message> more) {
    List<Message> all = Stream.concat(issues.stream(), more.stream()).toList();
    return new DoctorReport(
        all,
        outputTokens,
        orphanNoGo,
        staleDomains,
        conflicts,
        stagedBacklog,
        todosInMemory,
        configReadable,
        fixed);
  }

  @Override
  public Tree json() {

    return new Tree()
        .put("issues_count", issues.size())
        .put("issues", issues)
        .put(
            "output_tokens",
            new Tree().put("count", outputTokens.count()).put("status", outputTokens.status()))
        .put("orphan_no_go", orphanNoGo)
        .put("stale_domains", staleDomains)
        .put("conflicts", conflicts)
        .put("staged_backlog", stagedBacklog)
        .put("todos_in_memory", todosInMemory)
        .put("config_status", configReadable ? "ok" : "missing")
        .putIfAny("fixed", fixed);
  }
}
