package dev.cairn.cli.record;

import dev.cairn.cli.shell.Output;
import dev.cairn.domain.history.HistoryReport;
import dev.cairn.domain.history.Progress;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.text.DisplayText;
import dev.cairn.domain.text.Message;
import dev.cairn.ports.result.ScanResult;
import java.util.ArrayList;
import java.util.List;

/** Shows a scan to a person: how far it has come, and then what it learned. */
public final class ScanText implements Progress {
  private static final int COMMITS_PER_UPDATE = 200;
  private static final int SHOWN = 12;
  private static final int SUBJECT_WIDTH = 50;
  private static final int REASON_WIDTH = 70;

  private final Output output;
  private int shownAt;

  public ScanText(Output output) {
    this.output = output;
  }

  @Override
  public void advance(int done, int total) {
    if (done == total) {
      output.progress(Message.verbatim(""));
    } else if (done - shownAt >= COMMITS_PER_UPDATE) {
      shownAt = done;
      output.progress(Message.of("Reading commit {0} of {1}", done, total));
    }
  }

  public void printCounts(ScanResult result) {
    output.line(
        Message.of(
            "Commits read: {0}. New entries: {1}. New for review: {2}. Lessons kept for when a task names them: {3}.",
            result.commits(),
            result.written().size(),
            result.staged().size(),
            result.cachedOnly()));
    output.warn(result.warnings());
  }

  public void print(ScanResult result) {
    printCounts(result);
    List<Entry> written = result.written();
    lessons(Message.of("Learned"), written.subList(0, Math.min(SHOWN, written.size())));
    if (written.size() > SHOWN) {
      Message more = Message.of("… and {0} more; see `cairn memory list`.", written.size() - SHOWN);
      output.line(1, Output.Style.QUIET, more);
    }
    List<List<?>> retired = new ArrayList<>();
    for (var flag : result.retired()) {
      retired.add(List.of(DisplayText.excerpt(flag.entry().subject(), SUBJECT_WIDTH), flag.why()));
    }
    output.section(Message.of("Retired"), retired);
  }

  void print(HistoryReport report) {

    output.line(
        Message.of(
            "Commits read: {0}. Lessons: {1}. Nothing was written.",
            report.commits(), report.lessons().size()));
    List<Entry> saved = new ArrayList<>();
    List<Entry> others = new ArrayList<>();
    report.lessons().forEach(lesson -> (lesson.worthSaving() ? saved : others).add(lesson.entry()));
    lessons(Message.of("Worth saving"), saved);
    lessons(Message.of("Served only when a task names them"), others);
    output.warn(report.warnings());
  }

  private void lessons(Message title, List<Entry> entries) {
    output.section(title, entries.stream().map(ScanText::row).toList());
  }

  private static List<?> row(Entry entry) {
    return List.of(
        entry.day(),
        entry.type().spelling(),
        DisplayText.excerpt(entry.subject(), SUBJECT_WIDTH),
        DisplayText.excerpt(entry.reason(), REASON_WIDTH));
  }
}
