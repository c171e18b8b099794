package dev.cairn.cli.ask;

import dev.cairn.cli.shell.Labels;
import dev.cairn.cli.shell.Output;
import dev.cairn.domain.recall.Section;
import dev.cairn.domain.recall.ServedEntry;
import dev.cairn.domain.recall.ServedPassage;
import dev.cairn.domain.text.Message;
import java.util.List;

/** Prints the entries and the evidence of a reply for a person. */
public record ServedText(Output output) {

  public void section(Message title, List<ServedEntry> entries) {
    if (!entries.isEmpty()) {
      output.heading(title);
      entries.forEach(this::print);
    }
  }

  void evidence(List<ServedPassage> quotations) {
    evidence(Message.of("The repository says"), quotations);
  }

  public void evidence(Message title, List<ServedPassage> quotations) {
    if (!quotations.isEmpty()) {
      output.heading(title);
    }
    for (ServedPassage quotation : quotations) {
      Output.Style style = quotation.strong() ? Output.Style.HEADING : Output.Style.PLAIN;
      output.line(
          1,
          style,
          quotation.rank() + ". " + quotation.source().spelling() + " " + quotation.cite());
      output.line(3, Output.Style.PLAIN, quotation.words());
    }
  }

  void omitted(int count) {
    if (count > 0) {
      output.blankLine();
      Message more =
          Message.counted(
              count,
              "{0} more entry; see `cairn memory list`.",
              "{0} more entries; see `cairn memory list`.");
      output.line(0, Output.Style.QUIET, more);
    }
  }

  private void print(ServedEntry entry) {
    String marker = entry.isMatch() ? entry.rank() + ". " : "- ";
    Output.Style style = entry.strong() ? Output.Style.HEADING : Output.Style.PLAIN;
    output.line(1, style, marker + output.say(entry.headline()));
    Labels labels = new Labels(output);
    labels.add(Message.of("what"), entry.summary());
    boolean gotcha = entry.section() == Section.PITFALLS;
    labels.add(gotcha ? Message.of("cause") : Message.of("why"), entry.reason());
    labels.add(gotcha ? Message.of("fix") : Message.of("do"), entry.instruction());
    entry.rejected().forEach(lost -> labels.add(Message.of("rejected"), lost));
    labels.add(Message.of("stale"), entry.stale());
    labels.add(Message.of("revisit"), entry.revisit());
    labels.add(Message.of("cite"), entry.cite());
    labels.add(Message.of("source"), entry.origin().spelling() + " · " + entry.id());
    labels.print(3);
  }
}
