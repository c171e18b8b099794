package dev.cairn.application;

import dev.cairn.domain.check.ChangeScope;
import dev.cairn.domain.check.CheckReport;
import dev.cairn.domain.check.internal.ChangeCheck;
import dev.cairn.domain.knowledge.internal.Inventory;
import dev.cairn.domain.text.Message;
import java.util.ArrayList;
import java.util.List;

/** Holds a change against the entries and every standing lesson. */
final class CheckService {
  private final Workbench bench;

  CheckService(Workbench bench) {
    this.bench = bench;
  }

  CheckReport check(ChangeScope scope) {
    // An edit is checked by a hook, which never waits for a scan.
    if (!(scope instanceof ChangeScope.Edit)) {
      bench.lessons().catchUp();
    }
    Inventory inventory = knownBefore(scope);
    CheckReport report =
        new ChangeCheck(bench.project().changes().get(), bench.project().cache())
            .check(scope, inventory.withAllLessons());
    List<Message> warnings = new ArrayList<>(Briefing.damage(inventory));
    warnings.addAll(bench.briefing().gapsInHistory(inventory));
    warnings.addAll(report.warnings());
    return new CheckReport(
        report.folder(),
        report.changedFiles(),
        report.findings(),
        report.skipped(),
        !inventory.memory().damage().isEmpty(),
        warnings);
  }

  /**
   * A range that is on the default branch already has overturned the lessons that it goes against.
   */
  private Inventory knownBefore(ChangeScope scope) {
    Inventory today = bench.ledger().read();
    return scope instanceof ChangeScope.Range range
        ? bench.lessons().asOf(range.from()).map(today::asOf).orElse(today)
        : today;
  }
}
