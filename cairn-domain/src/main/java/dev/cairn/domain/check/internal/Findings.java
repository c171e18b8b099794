package dev.cairn.domain.check.internal;

import dev.cairn.domain.check.CheckReport;
import dev.cairn.domain.check.Finding;
import dev.cairn.domain.text.Message;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Gathers what the checks find. */
final class Findings {
  private final List<Finding> found = new ArrayList<>();
  private final List<Message> warnings = new ArrayList<>();

  void add(Finding finding) {
    found.add(finding);
  }

  void warn(Message warning) {
    warnings.add(warning);
  }

  List<Finding> all() {
    return found;
  }

  CheckReport report(Change change) {
    if (found.size() > 1) {
      found.sort(
          Comparator.comparing(Finding::severity)
              .thenComparing(finding -> finding.location().file())
              .thenComparingInt(finding -> finding.location().line())
              .thenComparing(finding -> finding.entry().id()));
    }
    return new CheckReport(
        change.folder(), change.files().size(), found, change.skipped(), false, warnings);
  }
}
