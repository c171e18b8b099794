package dev.cairn.domain.trail.internal;

import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.secret.internal.Secrets;
import dev.cairn.domain.text.internal.Text;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** The one way in for a session's text: redacted first, so that no cut leaves half a secret. */
public final class Kept {
  /** No more of a text is looked at. It is far more than is kept. */
  private static final int LOOKED_AT = 16_000;

  /** What may be learned from is kept longer than a trail: learning can wait. */
  private static final Duration LESSONS_KEPT_FOR = Duration.ofDays(90);

  private static final String GAP = " " + Text.CUT + " ";

  private Kept() {}

  /** One line of at most {@code limit} characters. */
  public static String start(String raw, int limit) {
    return Text.excerpt(redacted(raw), limit);
  }

  /** Like {@link #start}, without the middle: what is asked, or left, tends to come last. */
  public static String ends(String raw, int limit) {
    return raw.length() > LOOKED_AT ? start(raw, limit) : shortened(redacted(raw), limit);
  }

  /** Like {@link #ends}, with its lines if it is kept whole. */
  public static String lines(String raw, int limit) {
    return raw.length() <= limit ? Text.printable(redacted(raw)) : ends(raw, limit);
  }

  /** Like {@link #ends}, for text that was kept before. */
  public static String shortened(String kept, int limit) {
    String line = Text.oneLine(kept);
    if (line.length() <= limit) {
      return line;
    }
    int tail = (limit - GAP.length()) * 2 / 5;
    int head = limit - GAP.length() - tail;
    return line.substring(0, boundary(line, head, -1)).strip()
        + GAP
        + line.substring(boundary(line, line.length() - tail, 1)).strip();
  }

  /** A short name for a text, whatever its case and spacing. */
  public static String digest(String text) {
    return Long.toUnsignedString(Ids.hash(Text.fold(text)), Character.MAX_RADIX);
  }

  public static boolean isTooOld(Instant keptAt, Instant now) {
    return keptAt.plus(LESSONS_KEPT_FOR).isBefore(now);
  }

  /** Drops the first items until no more than {@code most} are left. */
  public static void latest(List<?> items, int most) {
    items.subList(0, Math.max(0, items.size() - most)).clear();
  }

  private static String redacted(String raw) {
    String text = raw.length() > LOOKED_AT ? raw.substring(0, boundary(raw, LOOKED_AT, -1)) : raw;
    return Secrets.without(withoutColours(text));
  }

  /** A nearby space if there is one, and never the middle of a character. */
  private static int boundary(String text, int at, int direction) {
    for (int step = 0, near = at; step < 20 && near > 0 && near < text.length(); step++) {
      if (text.charAt(near) == ' ') {
        return near;
      }
      near += direction;
    }
    return at < text.length() && Character.isLowSurrogate(text.charAt(at)) ? at + direction : at;
  }

  private static String withoutColours(String text) {
    return text.indexOf('\033') < 0 ? text : text.replaceAll("\033\\[[0-9;?]{0,30}[A-Za-z]", "");
  }
}
