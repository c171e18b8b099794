package dev.cairn.sources.adr;

import dev.cairn.domain.secret.internal.Secrets;
import dev.cairn.domain.text.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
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
 * Flattens Markdown into blocks of text. Code blocks, images, comments and struck text are left
 * out.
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

  private static final Pattern LABELLED = Pattern.compile("\\p{L}[\\p{L} -]{1,23}[:：] .*");
  private static final Pattern FIELD_IN_LINE =
      Pattern.compile("(?i)(?<=[|·•;,—–] )(?=(status|date|superseded by): )");
  private static final Pattern STATUS_LINE =
      Pattern.compile("(?im)^(?:<!--)? *+(status: [\\p{L} ]{3,40}+)");
  private static final Pattern TABLE_RULE = Pattern.compile("(?m)^[ :-]*+\\|[ :|-]*+$");

  /** A badge has its words in its address, as in {@code status-rejected-red.svg}. */
  private static final Pattern BADGE =
      Pattern.compile("(?i)(?:^|/)status[-_:= ]++([a-z]++)|^status$");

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
      } else if (blocks.size() <= 1 && !hiddenStatus(node).isEmpty()) {
        blocks.add(Block.paragraph(hiddenStatus(node)));
      } else if (node instanceof HtmlBlock html && nesting < MAX_NESTING) {
        readChildren(PARSER.parse(withoutTags(html.getLiteral())), listLevel, MAX_NESTING);
      } else if (nesting < MAX_NESTING && isContainer(node)) {
        readChildren(node, node instanceof ListBlock ? listLevel + 1 : listLevel, nesting + 1);
      }
    }
  }

  /** Some keep their fields under the title as code, or in a comment. */
  private static String hiddenStatus(Node node) {
    String text =
        node instanceof FencedCodeBlock code
            ? code.getLiteral()
            : node instanceof HtmlBlock html ? html.getLiteral() : "";
    return STATUS_LINE
        .matcher(text)
        .results()
        .map(line -> line.group(1).strip())
        .findFirst()
        .orElse("");
  }

  /** Banners and tables of fields are often HTML. */
  private static String withoutTags(String html) {
    return html.matches("(?is)\\s*+<([!?]|script|style|pre).*")
        ? ""
        : Text.oneLine(html)
            .replaceAll("(?i)<tr\\b", "\n$0")
            .replaceAll("(?i)<t[dh]\\b", "| $0")
            .replaceAll("<[^<>]*+>", "");
  }

  private static boolean isContainer(Node node) {
    return node instanceof ListBlock || node instanceof ListItem || node instanceof BlockQuote;
  }

  private void add(Block.Kind kind, int level, Node node) {
    List<Block.Link> links = new ArrayList<>();
    String written = inline(node, links, 0);
    boolean struckTitle =
        kind == Block.Kind.HEADING && blocks.isEmpty() && STRUCK.matcher(written).matches();
    String text =
        Secrets.without(
            struckTitle
                ? "[Deprecated] " + written.replace("~~", "")
                : STRUCK.matcher(written).replaceAll(""));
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
    boolean table = TABLE_RULE.matcher(paragraph).find();
    boolean fields = LABELLED.matcher(paragraph).lookingAt();
    String lines = fields && !table ? FIELD_IN_LINE.matcher(paragraph).replaceAll("\n") : paragraph;
    for (String line : lines.split("\n", -1)) {
      boolean row = line.startsWith("|") || (table && line.contains("|"));
      if (row || FIELD.matcher(line).matches() || (fields && LABELLED.matcher(line).matches())) {
        units.add(unit.toString());
        unit.setLength(0);
      }
      unit.append(row && !line.startsWith("|") ? "| " : "").append(line).append(' ');
    }
    units.add(unit.toString());
    return units;
  }

  private static String inline(Node parent, List<Block.Link> links, int nesting) {
    StringBuilder text = new StringBuilder();
    for (Node node = parent.getFirstChild(); node != null; node = node.getNext()) {
      if (node instanceof Link link && nesting < MAX_NESTING) {
        String words = Text.oneLine(inline(link, new ArrayList<>(), nesting + 1));
        links.add(
            new Block.Link(words.isEmpty() ? link.getDestination() : words, link.getDestination()));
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
      } else if (node instanceof Image image) {
        text.append(badge(image));
      } else if (nesting < MAX_NESTING) {
        text.append(inline(node, links, nesting + 1));
      }
    }
    return text.toString();
  }

  /** The status that an image shows, as a line of its own. */
  private static String badge(Image image) {
    String alt =
        image.getFirstChild() instanceof org.commonmark.node.Text words ? words.getLiteral() : "";
    return Stream.of(image.getDestination(), alt)
        .flatMap(text -> BADGE.matcher(text).results())
        .map(
            status -> "\nStatus: " + Objects.requireNonNullElse(status.group(1), "an image") + "\n")
        .findFirst()
        .orElse("");
  }
}
