package dev.cairn.sources.markup;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Rewrites as Markdown what a document in reStructuredText says. Code and comments are left out.
 */
public final class RestructuredText {

  private static final Pattern ADORNMENT = Pattern.compile("([=\\-~^\"'`#*+_.:])\\1{2,}+");
  private static final Pattern ADMONITION =
      Pattern.compile(
          "\\.\\. (?:note|warning|attention|important|caution|danger|admonition)::(.*)");
  private static final Pattern ITEM = Pattern.compile("(?:[-*+]|\\d++[.)]) .*");
  private static final Pattern TABLE_BORDER = Pattern.compile("=++(?: ++=++)++");
  private static final Pattern LINK =
      Pattern.compile("(?<!`)(?::\\w++:)?`([^`<]{1,300}?)\\s*+<([^`>]{1,500}+)>`_{0,2}");
  private static final Pattern REFERENCE = Pattern.compile(":(?:doc|ref):`([^`]{1,300}+)`");
  private static final Pattern ROLE = Pattern.compile(":\\w{1,20}+:(?=`)|(?<=`)__?(?!\\w)");

  private final Deque<String> lines;
  private final StringBuilder markdown = new StringBuilder();

  /** A heading's level is the order in which its style first appears. */
  private final List<String> headingStyles = new ArrayList<>();

  private boolean inList;
  private boolean inTable;

  private RestructuredText(String text) {
    lines = new ArrayDeque<>(text.lines().map(String::stripTrailing).toList());
  }

  public static String asMarkdown(String text) {
    RestructuredText document = new RestructuredText(text);
    while (!document.lines.isEmpty()) {
      String line = document.convert(document.lines.remove());
      document.markdown.append(line).append('\n');
    }
    String linked = LINK.matcher(document.markdown).replaceAll("[$1](<$2>)");
    return ROLE.matcher(REFERENCE.matcher(linked).replaceAll("[$1](<$1>)")).replaceAll("");
  }

  private String convert(String line) {
    String bare = line.strip().startsWith("#. ") ? "1" + line.strip().substring(1) : line.strip();
    int indent = indentOf(line);
    Matcher admonition = ADMONITION.matcher(bare);
    if (bare.isEmpty()) {
      inTable = false;
      return "";
    } else if (ADORNMENT.matcher(line).matches()) {
      boolean overline = !lines.isEmpty() && !lines.element().isEmpty();
      return overline ? heading(lines.remove().strip(), "over") : "";
    } else if (indent == 0 && isUnderlined()) {
      return heading(bare, "under");
    } else if (admonition.matches()) {
      return "\n" + admonition.group(1).strip();
    } else if (bare.startsWith(".. deprecated::")) {
      return "\nDeprecated.\n";
    } else if (bare.startsWith(".. list-table::")) {
      return listTable(indentedBeyond(indent));
    } else if (bare.startsWith(".. ") || bare.equals("..")) {
      indentedBeyond(indent);
      return "";
    } else if (TABLE_BORDER.matcher(bare).matches() || bare.matches("\\+[-=+]++")) {
      inTable = bare.startsWith("=");
      return "|-|";
    } else if (inTable) {
      return "| " + bare.replaceAll(" {2,}+", " | ") + " |";
    }
    return prose(bare, indent);
  }

  /** Outside a list, Markdown would take indented text for code. */
  private String prose(String bare, int indent) {
    inList = ITEM.matcher(bare).matches() || (inList && indent > 0);
    String text = bare.replaceFirst("^:([\\p{L} _-]{2,30}+):(?= |$)", "\n$1:");
    if (text.endsWith("::")) {
      indentedBeyond(indent + (ITEM.matcher(bare).matches() ? 2 : 0));
      text = text.equals("::") ? "" : text.substring(0, text.length() - 1) + "\n";
    }
    return " ".repeat(inList ? Math.min(indent, 3 + indent / 3) : 0) + text;
  }

  private String heading(String title, String place) {
    String style = place + (isUnderlined() ? lines.remove().charAt(0) : ' ');
    if (!headingStyles.contains(style)) {
      headingStyles.add(style);
    }
    inList = false;
    return "#".repeat(Math.min(6, headingStyles.indexOf(style) + 1)) + " " + title;
  }

  private boolean isUnderlined() {
    return !lines.isEmpty() && ADORNMENT.matcher(lines.element()).matches();
  }

  private static String listTable(List<String> body) {
    return body.stream()
        .map(String::strip)
        .filter(line -> !line.isEmpty() && !line.startsWith(":"))
        .map(line -> " " + line.replaceFirst("^\\* ++- ?", "\n| ").replaceFirst("^-( |$)", "| "))
        .collect(Collectors.joining());
  }

  /** Takes the body of a directive or a literal block. */
  private List<String> indentedBeyond(int indent) {
    List<String> body = new ArrayList<>();
    while (!lines.isEmpty() && (lines.element().isEmpty() || indentOf(lines.element()) > indent)) {
      body.add(lines.remove());
    }
    return body;
  }

  private static int indentOf(String line) {
    return line.length() - line.stripLeading().length();
  }
}
