package dev.cairn.domain.handoff.internal;

import dev.cairn.domain.handoff.Boot;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.Message;
import java.util.List;

/** A part of {@link Boot} that shrinks to fit: first its long lines get shorter, then lines go. */
final class BootSection {
  /** The parts in the order in which they are shown, and in which they get spare room. */
  enum Part {
    WARNINGS(4),
    NOW(42),
    DRIFT(4),
    /** One for each unfinished session. */
    TRAIL(24),
    UNCOMMITTED(4),
    REJECTIONS(22),
    UNCONFIRMED(3),
    UNRESOLVED(3),
    OTHER_SESSIONS(4),
    LOG(5),
    DECISIONS(8),
    GOTCHAS(6),
    STATE(3);

    /** Its claim on the room, in percent unless the claims add up to more than the whole. */
    final int share;

    Part(int share) {
      this.share = share;
    }
  }

  /** A printable line; {@code entryId} is empty unless it shows an entry. */
  record Line(String text, String entryId) {}

  private static final int NARROWEST = 240;
  private static final int LINE_FEED = JsonSize.of("\n");

  private final Part part;
  private final String heading;
  private final List<Line> lines;
  private final int[] sizes;
  private final int total;
  private final Message seeRest;
  private final Language language;

  /**
   * {@code lines} are the first of {@code total}, and {@code seeRest} says where the others are.
   */
  BootSection(
      Part part, Message title, List<Line> lines, int total, Message seeRest, Language language) {
    this.part = part;
    this.heading = heading(title, language);
    this.lines = lines;
    this.total = total;
    this.seeRest = seeRest;
    this.language = language;
    sizes = new int[lines.size()];
    for (int i = 0; i < sizes.length; i++) {
      sizes[i] = JsonSize.of(lines.get(i).text());
    }
  }

  static String heading(Message title, Language language) {
    return "\n--- " + language.say(title) + " ---\n";
  }

  Part part() {
    return part;
  }

  /** The size with no line at all. */
  int leastSize() {
    return JsonSize.of(heading)
        + Math.max(JsonSize.of(notice(0)), JsonSize.of(notice(lines.size())));
  }

  int fullSize() {
    int notice = lines.size() < total ? JsonSize.of(notice(lines.size())) : 0;
    return JsonSize.of(heading) + sizeAt(Integer.MAX_VALUE) + notice;
  }

  /** Writes at most {@code allowance} bytes, which is no less than the least or the full size. */
  void write(int allowance, StringBuilder out, List<String> entryIds) {
    boolean whole = allowance >= fullSize();
    int room = whole ? allowance : allowance - leastSize();
    int width = whole ? allowance : widthFor(room);
    out.append(heading);
    int shown = 0;
    for (Line line : lines) {
      String text = JsonSize.shorten(line.text(), width);
      room -= JsonSize.of(text) + LINE_FEED;
      if (room < 0) {
        break;
      }
      out.append(text).append('\n');
      shown++;
      if (!line.entryId().isEmpty()) {
        entryIds.add(line.entryId());
      }
    }
    if (!whole || shown < total) {
      out.append(notice(shown));
    }
  }

  /** The greatest width at which all lines fit, unless that leaves too little of each. */
  private int widthFor(int room) {
    int low = Math.min(NARROWEST, Math.max(room - LINE_FEED, NARROWEST / 4));
    int high = room;
    while (low < high) {
      int middle = (low + high + 1) / 2;
      if (sizeAt(middle) <= room) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return low;
  }

  private int sizeAt(int width) {
    int sum = 0;
    for (int size : sizes) {
      sum += Math.min(size, width) + LINE_FEED;
    }
    return sum;
  }

  private String notice(int shown) {
    Message notice =
        shown < total
            ? Message.of("({0} more: {1})", total - shown, seeRest)
            : Message.of("(shortened; in full: {0})", seeRest);
    return language.say(notice) + "\n";
  }
}
