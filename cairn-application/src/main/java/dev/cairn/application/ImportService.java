package dev.cairn.application;

import dev.cairn.domain.adr.ImportReport;
import dev.cairn.domain.adr.internal.DecisionRecords;
import dev.cairn.domain.adr.internal.ImportPlan;

/** Brings in what a team has already written down. */
final class ImportService {

  private final Workbench bench;

  ImportService(Workbench bench) {
    this.bench = bench;
  }

  ImportReport decisionRecords(String path) {
    DecisionRecords records = bench.project().decisionRecords().get();
    DecisionRecords.Folder folder = records.read(path);
    return bench
        .ledger()
        .update(
            (inventory, batch) -> {
              ImportPlan plan =
                  ImportPlan.of(folder, records::exists, inventory.memory(), bench.toolkit().now());
              plan.entries().forEach(batch::save);
              plan.staged().forEach(batch::save);
              return plan.report().withWarnings(Briefing.damage(inventory));
            });
  }
}
