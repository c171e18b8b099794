package dev.cairn.sources.adr;

import dev.cairn.domain.secret.internal.Secrets;
import dev.cairn.domain.text.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Code;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.ListBlock;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.parser.Parser;

/**
 * Flattens Markdown into blocks of text. Code blocks, images, HTML and struck text are left out.
 */
final class Blocks {

  private static final Parser PARSER = Parser.builder().build();
  private static final int MAX_NESTING = 12;
  private static final int MAX_LENGTH = 4000;

  /** Some keyboards slip one in after a {@code #}, where it undoes the heading. */
  private static final char NO_BREAK_SPACE = 0xA0;

  /** People write {@code ##Status}, which only some renderers take for a heading. */
  private static final Pattern TIGHT_HEADING = Pattern.compile("(?m)^(#{2,6}|\\A#)(?=[\\p{L}\\d])");

  private static final Pattern STRUCK = Pattern.compile("~~[^~\n]{1,200}~~");
  private static final Pattern HTML_TAG =
      Pattern.compile(
          "(?is)<[!?].*|</?(a|b|br|code|del|details|div|em|i|img|kbd|p|span|strong|sub|summary|sup|u)\\b.*");
  private static final Pattern FIELD =
      Pattern.compile("(?iu)(status|date|deciders|authors?|状态|日期|chosen option) ?[:：].*");

  private final List<Block> blocks = new ArrayList<>();

  private Blocks() {}

  static List<Block> of(String markdown) {
    Blocks reader = new Blocks();
    String spaced = markdown.replace(NO_BREAK_SPACE, ' ').replace("\0", "");
    reader.readChildren(PARSER.parse(TIGHT_HEADING.matcher(spaced).replaceAll("$1 ")), 0, 0);
    return reader.blocks;
  }

  private void readChildren(Node parent, int listLevel, int nesting) {
    for (Node node = parent.getFirstChild(); node != null; node = node.getNext()) {
      if (node instanceof Heading heading) {
        add(Block.Kind.HEADING, heading.getLevel(), heading);
      } else if (node instanceof Paragraph) {
        // An item's later paragraphs explain it, as its nested items do.
        int level = node.getPrevious() == null ? listLevel : listLevel + 1;
        add(listLevel == 0 ? Block.Kind.PARAGRAPH : Block.Kind.ITEM, level, node);
      } else if (nesting < MAX_NESTING && isContainer(node)) {
        readChildren(node, node instanceof ListBlock ? listLevel + 1 : listLevel, nesting + 1);
      }
    }
  }

  private static boolean isContainer(Node node) {
    return node instanceof ListBlock || node instanceof ListItem || node instanceof BlockQuote;
  }

  private void add(Block.Kind kind, int level, Node node) {
    List<String> links = new ArrayList<>();
    String text = Secrets.redact(STRUCK.matcher(inline(node, links, 0)).replaceAll("")).text();
    Node first = node.getFirstChild();
    String lead =
        first instanceof StrongEmphasis || first instanceof Link
            ? Text.oneLine(inline(first, new ArrayList<>(), 0))
            : "";
    for (String unit : units(text)) {
      String line = Text.excerpt(unit, MAX_LENGTH).strip();
      if (!line.isEmpty()) {
        blocks.add(new Block(kind, level, line, line.startsWith(lead) ? lead : "", links));
      }
    }
  }

  /** One paragraph can hold several fields or table rows, each on a line of its own. */
  private static List<String> units(String paragraph) {
    List<String> units = new ArrayList<>();
    StringBuilder unit = new StringBuilder();
    for (String line : paragraph.split("\n", -1)) {
      if (line.startsWith("|") || FIELD.matcher(line).matches()) {
        units.add(unit.toString());
        unit.setLength(0);
      }
      unit.append(line).append(' ');
    }
    units.add(unit.toString());
    return units;
  }

  private static String inline(Node parent, List<String> links, int nesting) {
    StringBuilder text = new StringBuilder();
    for (Node node = parent.getFirstChild(); node != null; node = node.getNext()) {
      if (node instanceof Link link) {
        links.add(link.getDestination());
      }
      if (node instanceof org.commonmark.node.Text words) {
        text.append(words.getLiteral());
      } else if (node instanceof Code code) {
        text.append(code.getLiteral());
      } else if (node instanceof SoftLineBreak || node instanceof HardLineBreak) {
        text.append('\n');
      } else if (node instanceof HtmlInline html) {
        // What is no known tag was meant as text, as in List<String>.
        text.append(HTML_TAG.matcher(html.getLiteral()).matches() ? " " : html.getLiteral());
      } else if (nesting < MAX_NESTING && !(node instanceof Image)) {
        text.append(inline(node, links, nesting + 1));
      }
    }
    return text.toString();
  }
}
