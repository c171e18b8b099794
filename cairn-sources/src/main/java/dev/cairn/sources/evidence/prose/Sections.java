package dev.cairn.sources.evidence.prose;

import dev.cairn.domain.evidence.Passage;
import java.util.ArrayList;
import java.util.List;

/** Cuts a document into passages that can each be understood alone. */
final class Sections {
  /** In characters. The paragraphs of a section stay together up to here. */
  private static final int WHOLE = 600;

  /** An item of this length is a statement of its own. */
  private static final int SHORT_ITEM = 60;

  private Sections() {}

  static List<Passage> of(Passage.Source source, String path, String text) {
    List<Paragraph> pieces = new ArrayList<>();
    for (Paragraph next : Paragraphs.of(path, text)) {
      int last = pieces.size() - 1;
      if (last >= 0 && goesOn(pieces.get(last), next)) {
        pieces.set(last, pieces.get(last).followedBy(next));
      } else {
        pieces.add(next);
      }
    }
    return pieces.stream()
        .map(piece -> Passage.inFile(source, path, piece.line(), piece.under(2), piece.text()))
        .toList();
  }

  private static boolean goesOn(Paragraph piece, Paragraph next) {
    boolean standsAlone = next.isItem() && next.text().length() > SHORT_ITEM && !piece.isLeadIn();
    return piece.headings().equals(next.headings())
        && piece.text().length() + next.text().length() <= WHOLE
        && !standsAlone;
  }
}
