package dev.cairn.sources.evidence.prose;

import java.util.List;

/**
 * A paragraph or a list item, on one line.
 *
 * @param headings those that it stands under, the outermost first
 * @param line where it starts, counted from 1
 */
record Paragraph(List<String> headings, int line, String text, boolean isItem) {
  /** The innermost headings, as many as there are up to {@code count}. */
  String under(int count) {
    return String.join(
        " > ", headings.subList(Math.max(0, headings.size() - count), headings.size()));
  }

  /** Whether it only announces what follows. */
  boolean isLeadIn() {
    return text.endsWith(":") || text.endsWith("：");
  }

  Paragraph followedBy(Paragraph next) {
    return new Paragraph(headings, line, text + (next.isItem ? " - " : " ") + next.text, isItem);
  }
}
