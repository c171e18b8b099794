package dev.cairn.hosts.edit;

import dev.cairn.domain.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.Node;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/**
 * Instructions at the end of a Markdown file, between two comments.
 *
 * @param frontMatter what a new file starts with; may be empty
 */
public record MarkdownBlock(String frontMatter, String body, String label) implements Edit {

  public static final String END = "<!-- cairn:end -->";

  /** The block of {@code cairn install}, which has no label. */
  public MarkdownBlock(String frontMatter, String body) {
    this(frontMatter, body, "");
  }

  @Override
  public String open(String text) {
    return text.isEmpty() ? frontMatter : text;
  }

  @Override
  public String add(String text, Map<String, String> notes) {
    Optional<Markers.Span> block = find(text);
    if (block.isPresent()) {
      return markers().update(text, block.get(), body);
    }
    String added = LineEdits.appendParagraph(text, markers().around(body));
    if (find(added).isEmpty()) {
      throw Refusals.of(
          Message.of("It ends inside a code block or an HTML element. Close that and try again."));
    }
    return added;
  }

  @Override
  public String remove(String text, Map<String, String> notes) {
    return find(text)
        .map(block -> LineEdits.removeParagraph(text, block.start(), block.end()))
        .orElse(text);
  }

  /** Markers that are quoted in a code block are the user's text. */
  private Optional<Markers.Span> find(String text) {
    Node document =
        Parser.builder().includeSourceSpans(IncludeSourceSpans.BLOCKS).build().parse(text);
    List<Integer> lineStarts = new ArrayList<>();
    for (Node block = document.getFirstChild(); block != null; block = block.getNext()) {
      if (block instanceof HtmlBlock) {
        block.getSourceSpans().forEach(line -> lineStarts.add(line.getInputIndex()));
      }
    }
    return markers().find(text, lineStarts);
  }

  private Markers markers() {
    String close = (label.isEmpty() ? "" : " " + label) + " -->";
    return new Markers("<!-- cairn:begin" + close, "<!-- cairn:end" + close);
  }
}
