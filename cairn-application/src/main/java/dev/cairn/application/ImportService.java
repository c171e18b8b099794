package dev.cairn.application;

import dev.cairn.domain.adr.ImportReport;
import dev.cairn.domain.adr.internal.DecisionRecords;
import dev.cairn.domain.adr.internal.ImportPlan;
import dev.cairn.domain.repository.internal.Checkout;
import java.time.Clock;
import java.util.function.Supplier;

/** Brings in what a team has already written down. */
record ImportService(
    MemoryTransactions memory, Supplier<DecisionRecords> reader, Checkout checkout, Clock clock) {
  ImportReport decisionRecords(String path) {
    DecisionRecords records = reader.get();
    DecisionRecords.Folder folder = records.read(path).datedBy(checkout);
    return memory.update(
        (inventory, batch) -> {
          ImportPlan plan =
              ImportPlan.of(folder, records::exists, inventory.memory(), clock.instant());
          plan.entries().forEach(batch::save);
          plan.staged().forEach(batch::save);
          return plan.report().withWarnings(inventory.skippedFiles());
        });
  }
}
