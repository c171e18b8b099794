package dev.cairn.cli.shell;

import dev.cairn.domain.text.DisplayText;
import dev.cairn.domain.text.Json;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import java.util.List;

/** Prints results to stdout and diagnostics to stderr. Stored text cannot steer the terminal. */
public record Output(Terminal terminal, Language language) {

  /** The few ways in which text stands out. */
  public enum Style {
    PLAIN(""),
    HEADING("1"),
    QUIET("2"),
    ALARM("31"),
    CAUTION("33");

    private final String code;

    Style(String code) {
      this.code = code;
    }
  }

  private static final String GAP = "  ";

  public String say(Message message) {
    return language.say(message);
  }

  public void json(Tree tree) {
    terminal.out().println(Json.write(tree, language));
  }

  public void line(Message message) {
    line(0, Style.PLAIN, message);
  }

  public void line(int indent, Style style, Message message) {
    line(indent, style, say(message));
  }

  public void line(int indent, Style style, String text) {
    terminal.out().println(GAP.repeat(indent) + styled(style, DisplayText.oneLine(text)));
  }

  public void blankLine() {
    terminal.out().println();
  }

  /** Starts a section. */
  public void heading(Message title) {
    blankLine();
    line(0, Style.HEADING, title);
  }

  /** A section of rows, unless there are none. */
  public void section(Message title, List<? extends List<?>> rows) {
    if (!rows.isEmpty()) {
      heading(title);
      table(1, rows);
    }
  }

  /** Text of several lines, which keeps its layout. */
  public void text(String text) {
    terminal.out().println(DisplayText.lines(text).stripTrailing());
  }

  /** Rows of text, numbers or messages. Columns line up, also where a character is wide. */
  public void table(int indent, List<? extends List<?>> rows) {
    int[] widths = new int[rows.isEmpty() ? 0 : rows.get(0).size()];
    for (List<?> row : rows) {
      for (int column = 0; column < widths.length; column++) {
        widths[column] = Math.max(widths[column], TextWidth.of(cell(row.get(column))));
      }
    }
    for (List<?> row : rows) {
      StringBuilder line = new StringBuilder(GAP.repeat(indent));
      for (int column = 0; column < widths.length; column++) {
        String cell = cell(row.get(column));
        line.append(cell).append(" ".repeat(widths[column] - TextWidth.of(cell))).append(GAP);
      }
      terminal.out().println(line.toString().stripTrailing());
    }
  }

  /** Says something that is not part of the result. */
  public void remark(Message remark) {
    diagnostic(Style.PLAIN, remark);
  }

  public void warn(List<Message> warnings) {
    for (Message warning : warnings) {
      diagnostic(Style.CAUTION, Message.of("warning: {0}", warning));
    }
  }

  public void fail(Message cause) {
    diagnostic(Style.ALARM, Message.of("cairn: {0}", cause));
  }

  /**
   * Shows how a long job is going, on a line that the next call replaces. Only a person sees it.
   */
  public void progress(Message status) {
    if (terminal.takesEscapes()) {
      terminal.err().print("\r\u001b[K" + say(status));
      terminal.err().flush();
    }
  }

  private String cell(Object value) {
    return DisplayText.oneLine(value instanceof Message message ? say(message) : value.toString());
  }

  private void diagnostic(Style style, Message message) {
    terminal.out().flush();
    terminal.err().println(styled(style, DisplayText.oneLine(say(message))));
  }

  private String styled(Style style, String text) {
    return style == Style.PLAIN || !terminal.showsColour()
        ? text
        : "\u001b[" + style.code + "m" + text + "\u001b[0m";
  }
}
