package dev.cairn.domain.check.internal;

import dev.cairn.domain.check.CheckReport;
import dev.cairn.domain.check.Finding;
import dev.cairn.domain.memory.Origin;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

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
      // Two versions of one entry may find the same, and the confirmed one counts.
      found.sort(Comparator.comparing(Finding::severity));
      Set<String> seen = new HashSet<>();
      found.removeIf(
          it ->
              !seen.add(
                  it.entry().id() + " " + it.location().line() + it.location().file() + it.what()));
      List<Finding> retelling =
          Lists.filter(
              found, it -> it.entry().origin() != Origin.GIT && !it.entry().commits().isEmpty());
      found.removeIf(mined -> Lists.any(retelling, other -> retells(other, mined)));
      found.sort(
          Comparator.comparing(Finding::severity)
              .thenComparing(finding -> finding.location().file())
              .thenComparingInt(finding -> finding.location().line())
              .thenComparing(finding -> finding.entry().id()));
    }
    return new CheckReport(
        change.folder(), change.files().size(), found, change.skipped(), false, warnings);
  }

  /** An entry that cites a lesson's commit, and objects to the same line, says it for both. */
  private static boolean retells(Finding other, Finding mined) {
    return mined.entry().origin() == Origin.GIT
        && other.location().line() == mined.location().line()
        && other.location().file().equals(mined.location().file())
        && !Collections.disjoint(other.entry().commits(), mined.entry().commits());
  }
}
