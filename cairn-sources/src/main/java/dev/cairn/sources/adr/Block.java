package dev.cairn.sources.adr;

import java.util.List;

/**
 * A heading, paragraph or list item, as one line of plain text without secrets.
 *
 * @param level a heading's level, or how deeply an item is nested, counted from 1
 * @param lead the bold words or the link that it starts with, or empty
 */
record Block(Kind kind, int level, String text, String lead, List<Link> links) {

  enum Kind {
    HEADING,
    PARAGRAPH,
    ITEM
  }

  record Link(String text, String target) {}

  static Block paragraph(String text) {
    return new Block(Kind.PARAGRAPH, 0, text, "", List.of());
  }

  boolean isHeading() {
    return kind == Kind.HEADING;
  }

  boolean isItem() {
    return kind == Kind.ITEM;
  }

  boolean isTopItem() {
    return isItem() && level == 1;
  }

  /** Whether it is a row of a table. */
  boolean isRow() {
    return text.startsWith("|");
  }

  boolean isOnlyLink() {
    return links.stream().anyMatch(link -> link.text().equals(text))
        || text.matches("https?://\\S++");
  }

  /** Whether it only announces what follows. */
  boolean isLeadIn() {
    return text.endsWith(":") || text.endsWith("：");
  }

  Block with(String newText) {
    return new Block(kind, level, newText, lead, links);
  }
}
