package dev.cairn.domain.check;

import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import dev.cairn.domain.text.internal.Lists;
import java.util.ArrayList;
import java.util.List;

/**
 * What a check found, blockers first.
 *
 * @param folder the project's folder in its repository, with a final slash; empty at the root
 * @param changedFiles how many files the change touches
 * @param damaged whether a file of the store or the history could not be read, so that not all was
 *     checked
 * @param warnings what could not be checked, such as a rule that does not parse
 * @param memoryChanges what a range does to the memory, those that lift a rule first
 */
public record CheckReport(
    String folder,
    int changedFiles,
    List<Finding> findings,
    List<SkippedFile> skipped,
    boolean damaged,
    List<Message> warnings,
    List<MemoryChange> memoryChanges)
    implements JsonForm {

  public CheckReport {
    findings = List.copyOf(findings);
    skipped = List.copyOf(skipped);
    warnings = List.copyOf(warnings);
    memoryChanges = List.copyOf(memoryChanges);
  }

  /** The report of a change that leaves the memory alone. */
  public CheckReport(
      String folder,
      int changedFiles,
      List<Finding> findings,
      List<SkippedFile> skipped,
      boolean damaged,
      List<Message> warnings) {
    this(folder, changedFiles, findings, skipped, damaged, warnings, List.of());
  }

  /** A blocker always fails the check, and a warning or a damaged store does when it is strict. */
  public boolean fails(boolean strict) {
    return strict ? damaged || !findings.isEmpty() : blockers() > 0;
  }

  /** The report for a terminal, line by line. */
  public List<Message> text() {
    List<Message> lines = new ArrayList<>();
    liftings().forEach(change -> lines.add(change.lifting()));
    findings.forEach(finding -> lines.addAll(finding.text()));
    otherChanges().forEach(change -> lines.add(change.line()));
    lines.addAll(gaps());
    lines.add(summary());
    return lines;
  }

  /** A comment for a pull request, within the size that a forge takes. */
  public String markdown(Language language) {
    return new ReviewComment(this, language).text();
  }

  /** Workflow commands of GitHub Actions, one to a line; none if there is nothing to say. */
  public List<String> annotations(Language language) {
    return new Annotations(this, language).lines();
  }

  List<MemoryChange> liftings() {
    return Lists.filter(memoryChanges, change -> !change.liftedRules().isEmpty());
  }

  List<MemoryChange> otherChanges() {
    return Lists.filter(memoryChanges, change -> change.liftedRules().isEmpty());
  }

  Message summary() {
    Message files = Message.counted(changedFiles, "{0} changed file", "{0} changed files");
    return findings.isEmpty()
        ? Message.of("No findings in {0}.", files)
        : Message.of(
            "{0} and {1} in {2}.",
            Message.counted(blockers(), "{0} blocker", "{0} blockers"),
            Message.counted(findings.size() - blockers(), "{0} warning", "{0} warnings"),
            files);
  }

  @Override
  public Tree json() {
    return new Tree()
        .put("findings", findings)
        .put("changed_files", changedFiles)
        .put("skipped", skipped)
        .put("memory_changes", memoryChanges)
        .putIfAny("warnings", warnings);
  }

  /** A SARIF 2.1.0 log, whose paths are relative to the repository's root. */
  public Tree sarif(String toolVersion) {
    return Sarif.log(this, toolVersion);
  }

  /** All that was left unchecked. */
  List<Message> gaps() {
    List<Message> gaps = new ArrayList<>(warnings);
    skipped.forEach(file -> gaps.add(file.explanation()));
    return gaps;
  }

  private long blockers() {
    return findings.stream().filter(Finding::blocks).count();
  }
}
