package dev.cairn.sources.markup;

import dev.cairn.domain.text.internal.Text;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rewrites as Markdown what a document in AsciiDoc says. Code and comments are left out. */
public final class AsciiDoc {

  private static final Pattern CODE_FENCE = Pattern.compile("([-.+/])\\1{3,}+|```");
  private static final Pattern NO_TEXT =
      Pattern.compile("([=*_'])\\1{2,}+|--|\\+|\\[.*]|\\.[^. ].*|\\w++::\\S*\\[.*]");
  private static final Pattern ATTRIBUTE = Pattern.compile(":([\\w-]++):(.*)");
  private static final Pattern HEADING_OR_ITEM =
      Pattern.compile("(={1,6}+|\\*{1,5}+|\\.{1,5}+) (.*)");
  private static final Pattern LINK =
      Pattern.compile(
          "(?:link:|xref:|(?=https?://))([^\\s\\[]{1,500}+)\\[([^\\]\\n]{0,300}+)]|<<([^,>\\n]{1,300}+),? ?([^>\\n]{0,300}+)>>");
  private static final Pattern BOLD =
      Pattern.compile("(?<![\\w*])\\*([^*\\s][^*\\n]{0,300}+)\\*(?![\\w*])");
  private static final Pattern STRUCK =
      Pattern.compile("\\[\\.?line-through][#*]([^#*\\n]{1,200}+)[#*]");
  private static final Pattern TERM = Pattern.compile("^([^:\\n]{1,80}+)::(?= |$)");
  private static final Pattern ATTRIBUTE_USE = Pattern.compile("\\{([\\w-]{1,40}+)}");

  private final Deque<String> lines;
  private final Map<String, String> attributes = new HashMap<>();

  private AsciiDoc(String text) {
    lines = new ArrayDeque<>(text.lines().map(String::strip).toList());
  }

  public static String asMarkdown(String text) {
    AsciiDoc document = new AsciiDoc(text);
    StringBuilder markdown = new StringBuilder();
    while (!document.lines.isEmpty()) {
      String line = document.lines.remove();
      if (!line.startsWith("//") || line.startsWith("////")) {
        markdown.append(document.convert(line)).append('\n');
      }
    }
    return markdown.toString();
  }

  private String convert(String line) {
    Matcher attribute = ATTRIBUTE.matcher(line);
    Matcher marked = HEADING_OR_ITEM.matcher(line);
    if (CODE_FENCE.matcher(line).matches() || line.startsWith("```")) {
      upTo(line.startsWith("```") ? "```" : line);
      return "";
    } else if (line.startsWith("|===")) {
      return table(upTo(line));
    } else if (attribute.matches()) {
      attributes.put(attribute.group(1), Text.excerpt(attribute.group(2), 200));
      return "\n" + attribute.group(1) + ":" + inline(attribute.group(2)) + "\n";
    } else if (NO_TEXT.matcher(line).matches() && !STRUCK.matcher(line).lookingAt()) {
      return "";
    } else if (!marked.matches()) {
      return inline(line);
    }
    int level = marked.group(1).length();
    String mark = line.startsWith("=") ? "#".repeat(level) : "  ".repeat(level - 1) + "-";
    return mark + " " + inline(marked.group(2));
  }

  /** The first line says how many cells a row has, unless each cell has a line of its own. */
  private String table(List<String> body) {
    List<String> firstRow =
        body.stream().dropWhile(String::isEmpty).takeWhile(line -> !line.isEmpty()).toList();
    long inFirstLine =
        firstRow.isEmpty() ? 0 : firstRow.get(0).chars().filter(c -> c == '|').count();
    long columns =
        inFirstLine > 1 ? inFirstLine : body.contains("") ? Math.max(2, firstRow.size()) : 2;
    String[] cells = String.join(" ", body).split("(?:(?<!\\S)[ahsm])?\\|", -1);
    StringBuilder rows = new StringBuilder();
    for (int i = 1; i < cells.length; i++) {
      rows.append((i - 1) % columns == 0 ? "\n| " : "| ").append(inline(cells[i]));
    }
    return rows + "\n";
  }

  private String inline(String text) {
    String filled =
        ATTRIBUTE_USE
            .matcher(text)
            .replaceAll(
                use ->
                    Matcher.quoteReplacement(attributes.getOrDefault(use.group(1), use.group())));
    String linked = LINK.matcher(filled).replaceAll(link -> Matcher.quoteReplacement(link(link)));
    String bold = BOLD.matcher(STRUCK.matcher(linked).replaceAll("~~$1~~")).replaceAll("**$1**");
    return TERM.matcher(bold).replaceFirst("\n**$1**:");
  }

  private static String link(MatchResult link) {
    int first = link.group(1) != null ? 1 : 3;
    String target = link.group(first);
    String words = link.group(first + 1);
    return "[" + (words.isEmpty() ? target : words) + "](<" + target + ">)";
  }

  /** Takes the lines of a delimited block, and its closing line. */
  private List<String> upTo(String delimiter) {
    List<String> body = new ArrayList<>();
    while (!lines.isEmpty() && !lines.element().equals(delimiter)) {
      body.add(lines.remove());
    }
    lines.poll();
    return body;
  }
}
