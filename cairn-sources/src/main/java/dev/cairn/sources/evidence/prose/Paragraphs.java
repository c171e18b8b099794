package dev.cairn.sources.evidence.prose;

import dev.cairn.domain.text.internal.PlainWords;
import dev.cairn.domain.text.internal.Text;
import dev.cairn.sources.markup.AsciiDoc;
import dev.cairn.sources.markup.RestructuredText;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Code;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.Image;
import org.commonmark.node.ListBlock;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/** The prose of a document, without its code blocks, tables, and the addresses of its links. */
final class Paragraphs {
  private static final Pattern DOCUMENT =
      Pattern.compile("(?i)\\.(?:md|mdx|mdc|markdown|rst|adoc)$");
  private static final Parser PARSER =
      Parser.builder().includeSourceSpans(IncludeSourceSpans.BLOCKS).build();
  private static final int MAX_NESTING = 12;
  private static final int WORDS_TO_FIND = 3;
  private static final int FARTHEST_LINE = 500;

  private final List<Paragraph> found = new ArrayList<>();
  private final NavigableMap<Integer, String> headings = new TreeMap<>();
  private boolean inCairnsBlock;

  private Paragraphs() {}

  static boolean isDocument(String path) {
    return DOCUMENT.matcher(path).find();
  }

  static List<Paragraph> of(String path, String text) {
    String lower = path.toLowerCase(Locale.ROOT);
    if (lower.endsWith(".rst")) {
      return placedIn(text, ofMarkdown(RestructuredText.asMarkdown(text)));
    }
    return lower.endsWith(".adoc")
        ? placedIn(text, ofMarkdown(AsciiDoc.asMarkdown(text)))
        : ofMarkdown(text);
  }

  private static List<Paragraph> ofMarkdown(String markdown) {
    Paragraphs reader = new Paragraphs();
    reader.read(PARSER.parse(markdown), 0);
    return reader.found;
  }

  /** A rewritten document has other lines, so each paragraph is found again by its first words. */
  private static List<Paragraph> placedIn(String original, List<Paragraph> paragraphs) {
    List<String> lines =
        original.lines().map(line -> String.join(" ", PlainWords.of(line))).toList();
    List<Paragraph> placed = new ArrayList<>();
    int from = 0;
    for (Paragraph paragraph : paragraphs) {
      String start =
          String.join(" ", PlainWords.of(paragraph.text()).stream().limit(WORDS_TO_FIND).toList());
      for (int at = from; at < Math.min(lines.size(), from + FARTHEST_LINE); at++) {
        if (lines.get(at).contains(start)) {
          from = at + 1;
          placed.add(
              new Paragraph(paragraph.headings(), from, paragraph.text(), paragraph.isItem()));
          break;
        }
      }
    }
    return placed;
  }

  private void read(Node parent, int nesting) {
    for (Node node = parent.getFirstChild(); node != null; node = node.getNext()) {
      if (node instanceof HtmlBlock html && html.getLiteral().startsWith("<!-- cairn:")) {
        inCairnsBlock = html.getLiteral().startsWith("<!-- cairn:begin");
      } else if (!inCairnsBlock) {
        readBlock(node, nesting);
      }
    }
  }

  private void readBlock(Node node, int nesting) {
    if (node instanceof Heading heading) {
      headings.tailMap(heading.getLevel(), true).clear();
      headings.put(heading.getLevel(), textOf(heading, 0));
    } else if (node instanceof org.commonmark.node.Paragraph) {
      add(node, node.getParent() instanceof ListItem && node.getPrevious() == null);
    } else if (nesting < MAX_NESTING
        && (node instanceof ListBlock || node instanceof ListItem || node instanceof BlockQuote)) {
      read(node, nesting + 1);
    }
  }

  private void add(Node node, boolean isItem) {
    String text = textOf(node, 0);
    if (!text.isEmpty() && !text.startsWith("|") && !node.getSourceSpans().isEmpty()) {
      int line = node.getSourceSpans().get(0).getLineIndex() + 1;
      found.add(new Paragraph(List.copyOf(headings.values()), line, text, isItem));
    }
  }

  private static String textOf(Node parent, int nesting) {
    StringBuilder text = new StringBuilder();
    for (Node node = parent.getFirstChild(); node != null; node = node.getNext()) {
      if (node instanceof org.commonmark.node.Text words) {
        text.append(words.getLiteral());
      } else if (node instanceof Code code) {
        text.append('`').append(code.getLiteral()).append('`');
      } else if (node instanceof SoftLineBreak || node instanceof HardLineBreak) {
        text.append(' ');
      } else if (nesting < MAX_NESTING && !(node instanceof Image)) {
        text.append(textOf(node, nesting + 1));
      }
    }
    return Text.oneLine(text.toString());
  }
}
