package dev.cairn.sources.evidence.comment;

import dev.cairn.domain.evidence.Passage;
import dev.cairn.domain.evidence.internal.PassageReader;
import dev.cairn.domain.repository.internal.FileRole;
import dev.cairn.domain.text.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The comments that stand on lines of their own, each block with the line of code below it. */
public final class Comments implements PassageReader {
  /** In characters. A longer block is cut between its paragraphs. */
  private static final int WHOLE = 700;

  private static final Pattern MARKS =
      Pattern.compile("^(?:/[/*]++!?|\\*++(?!/)|#++|--++)|\\*++/$");

  /** Code that was commented out, a tool's directive, or a tag of a generated reference. */
  private static final Pattern NO_PROSE =
      Pattern.compile("[;{}]$|^(?:@(?!deprecated)\\w|eslint-|noqa|nolint|go:|[-=*#/]{4})");

  @Override
  public boolean reads(String path) {
    FileRole role = FileRole.of(path);
    return (role == FileRole.SOURCE || role == FileRole.BUILD)
        && CommentSyntax.of(path).isPresent();
  }

  @Override
  public List<Passage> read(String path, String text) {
    CommentSyntax syntax = CommentSyntax.of(path).orElseThrow();
    List<String> lines = text.lines().map(String::strip).toList();
    List<Passage> passages = new ArrayList<>();
    int start = 0;
    while (start < lines.size()) {
      int end = endOfBlock(lines, start, syntax);
      if (end > start) {
        passages.addAll(pieces(path, lines, start, end));
      }
      start = Math.max(end, start + 1);
    }
    return passages;
  }

  /** The first line after the comment that starts at {@code start}; that same line if none does. */
  private static int endOfBlock(List<String> lines, int start, CommentSyntax syntax) {
    int at = start;
    if (syntax.opensBlock(lines.get(start))) {
      while (at < lines.size() - 1 && !lines.get(at).contains(syntax.close)) {
        at++;
      }
      return at + 1;
    }
    while (at < lines.size() && lines.get(at).startsWith(syntax.line)) {
      at++;
    }
    return at;
  }

  private static List<Passage> pieces(String path, List<String> lines, int start, int end) {
    String code =
        lines.subList(end, lines.size()).stream()
            .takeWhile(line -> !line.isEmpty())
            .filter(line -> !line.startsWith("@") && !line.startsWith("#["))
            .findFirst()
            .orElse("");
    List<Passage> pieces = new ArrayList<>();
    StringBuilder piece = new StringBuilder();
    int first = start;
    boolean inExample = false;
    for (int at = start; at < end; at++) {
      String words = MARKS.matcher(lines.get(at)).replaceAll("").strip();
      boolean fence = words.startsWith("```");
      inExample ^= fence;
      if (!inExample && !fence && !words.isEmpty() && !NO_PROSE.matcher(words).find()) {
        first = piece.isEmpty() ? at : first;
        piece.append(words).append(' ');
      }
      if (!piece.isEmpty() && (at == end - 1 || (words.isEmpty() && piece.length() > WHOLE / 2))) {
        pieces.add(
            Passage.inFile(
                    Passage.Source.COMMENT, path, first + 1, code, Text.oneLine(piece.toString()))
                .holdingFor(List.of(path)));
        piece.setLength(0);
      }
    }
    return pieces;
  }
}
