package dev.cairn.ports.result;

import dev.cairn.domain.aging.Flag;
import dev.cairn.domain.stage.Stage;
import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import dev.cairn.domain.trust.Conflict;
import java.util.List;
import java.util.Optional;

/**
 * A project's memory in figures.
 *
 * @param memoryCount the stored entries of every status
 * @param stagedCount the items that wait for review
 * @param lastScan the commit up to which history has been mined
 * @param inheritedCount the entries of other layers that bind here
 */
public record StatusReport(
    String project,
    String location,
    int memoryCount,
    int stagedCount,
    int signalsCount,
    List<String> staleDomains,
    List<Conflict> conflicts,
    Optional<String> lastScan,
    Stage stage,
    List<Flag> revisit,
    List<Flag> stale,
    List<Message> warnings,
    int inheritedCount)
    implements JsonForm {

  /** The status of a project that has no layers. */
  public StatusReport(
      String project,
      String location,
      int memoryCount,
      int stagedCount,
      int signalsCount,
      List<String> staleDomains,
      List<Conflict> conflicts,
      Optional<String> lastScan,
      Stage stage,
      List<Flag> revisit,
      List<Flag> stale,
      List<Message> warnings) {
    this(
        project,
        location,
        memoryCount,
        stagedCount,
        signalsCount,
        staleDomains,
        conflicts,
        lastScan,
        stage,
        revisit,
        stale,
        warnings,
        0);
  }

  @Override
  public Tree json() {
    return new Tree()
        .put("project", project)
        .put("location", location)
        .put("memory_count", memoryCount)
        .putIfAny("inherited_count", inheritedCount == 0 ? null : inheritedCount)
        .put("staged_count", stagedCount)
        .put("signals_count", signalsCount)
        .put("stale_domains", staleDomains)
        .put("conflicts", conflicts)
        .put("last_git_scan", lastScan)
        .put("stage", StageResult.brief(stage))
        .put("revisit", revisit)
        .put("stale_count", stale.size())
        .putIfAny("warnings", warnings);
  }
}
