package dev.cairn.store.markdown.handoff;

import dev.cairn.domain.handoff.LogLine;
import dev.cairn.store.markdown.text.Escapes;
import dev.cairn.store.markdown.text.Outline;
import dev.cairn.store.markdown.text.SavedText;
import dev.cairn.store.markdown.text.TypedDates;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** {@code - 16:20 | text} under {@code ## 2026-03-14}, newest first. */
final class LogFormat {
  private static final int LONGEST_STAMP = 40;

  private LogFormat() {}

  static List<LogLine> read(Outline outline, int limit) {
    List<LogLine> log = new ArrayList<>();
    Optional<LocalDate> date = Optional.empty();
    for (int i = 0; i < outline.size() && log.size() < limit; i++) {
      String line = outline.line(i);
      if (isDayHeading(line)) {
        date = headingDate(line);
      } else if (isItem(line)) {
        StringBuilder item = new StringBuilder(withoutBullet(line));
        for (int end = outline.endOfBullet(i);
            i + 1 < end && !isStamped(outline.line(i + 1));
            i++) {
          item.append(' ').append(Escapes.trim(outline.line(i + 1)));
        }
        log.add(parse(item.toString(), date));
      }
    }
    return log;
  }

  /** The index of the newest day's heading or the newest line, whichever is first; else the end. */
  static int top(Outline outline) {
    int top = 0;
    while (top < outline.size() && !isDayHeading(outline.line(top)) && !isItem(outline.line(top))) {
      top++;
    }
    return top;
  }

  /** Adds a line above all others, so that none of them changes its date. */
  static void add(SavedText text, LogLine line) {
    Outline outline = new Outline(text.lines());
    int top = top(outline);
    boolean empty = top == outline.size();
    List<String> added = new ArrayList<>();
    if (empty && top > 0 && !text.lines().get(top - 1).isBlank()) {
      added.add("");
    }
    if (line.date().isEmpty() || (!empty && isItem(outline.line(top)))) {
      added.add(bullet(line));
    } else if (!empty && headingDate(outline.line(top)).equals(line.date())) {
      top += top + 1 < outline.size() && text.lines().get(top + 1).isBlank() ? 2 : 1;
      added.add(bulletUnderHeading(line));
    } else {
      added.addAll(List.of("## " + line.date().get(), "", bulletUnderHeading(line)));
      added.addAll(empty ? List.of() : List.of(""));
    }
    text.insert(top, added);
  }

  private static String bulletUnderHeading(LogLine line) {
    return bullet(new LogLine(Optional.empty(), line.time(), line.text()));
  }

  private static String bullet(LogLine line) {
    String text = Escapes.LOG_TEXT.escape(line.text());
    boolean bare = line.date().isEmpty() && line.time().isEmpty();
    if (bare && !text.isEmpty() && (isStamped("- " + text) || Outline.isRule(text))) {
      text = Escapes.disguise(text);
    }
    return "- " + new LogLine(line.date(), line.time(), text).display();
  }

  private static LogLine parse(String item, Optional<LocalDate> day) {
    LogLine line = stamped(item).orElse(null);
    if (line == null) {
      return new LogLine(day, Optional.empty(), Escapes.LOG_TEXT.unescape(item));
    }
    return line.date().isPresent() ? line : new LogLine(day, line.time(), line.text());
  }

  /** The item, if a date, a time or both stand before its first bar. */
  private static Optional<LogLine> stamped(String item) {
    String start = item.substring(0, Math.min(item.length(), LONGEST_STAMP));
    int bar = start.replace('｜', '|').indexOf('|');
    String stamp = bar < 0 ? "" : Escapes.trim(item.substring(0, bar));
    int space = Math.max(stamp.lastIndexOf(' '), stamp.lastIndexOf('T'));
    Optional<LocalTime> time = TypedDates.time(stamp.substring(space + 1));
    String rest = time.isPresent() ? stamp.substring(0, Math.max(0, space)) : stamp;
    Optional<LocalDate> date = TypedDates.date(rest);
    if (date.isEmpty() && (time.isEmpty() || !rest.isEmpty())) {
      return Optional.empty();
    }
    return Optional.of(new LogLine(date, time, Escapes.LOG_TEXT.unescape(item.substring(bar + 1))));
  }

  private static boolean isItem(String line) {
    return Outline.bulletText(line) >= 0 || isStamped(line);
  }

  private static boolean isStamped(String line) {
    return stamped(withoutBullet(line)).isPresent();
  }

  private static String withoutBullet(String line) {
    return line.substring(Math.max(0, Outline.bulletText(line)));
  }

  /** One whose date cannot be read still ends the day above it. */
  private static boolean isDayHeading(String line) {
    String title = headingTitle(line);
    return !title.isEmpty()
        && (Character.isDigit(title.charAt(0)) || headingDate(line).isPresent());
  }

  private static Optional<LocalDate> headingDate(String line) {
    String title = headingTitle(line);
    Optional<LocalDate> date = TypedDates.date(title);
    int space = title.replace('（', ' ').indexOf(' ');
    return date.isPresent() || space < 0 ? date : TypedDates.date(title.substring(0, space));
  }

  private static String headingTitle(String line) {
    String heading = Escapes.trim(line);
    return heading.startsWith("#") ? Escapes.trim(heading.replace("#", "")) : "";
  }
}
