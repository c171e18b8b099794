package dev.cairn.domain.text.internal;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.Month;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads dates as people write them. A time without a zone is in UTC. */
public final class Dates {
  private static final String TIME =
      "(?:(?:T|,? ++)(?<hour>\\d{1,2}):(?<minute>\\d{2})"
          + "(?::(?<second>\\d{2})(?:[.,](?<fraction>\\d{1,9}))?)?(?: ?(?<half>[AP])M)?)?"
          + " *+(?:Z|UTC|GMT)?(?<offset>[+-]\\d{2}(?::?\\d{2})?)?";
  private static final String WEEKDAY = "(?:(?:MON|TUE|WED|THU|FRI|SAT|SUN)[A-Z]{0,6},? )?";
  private static final String DAY = "(?<day>\\d{1,2})(?:ST|ND|RD|TH)?";
  private static final String MONTH_NAME = "(?<month>[A-Z]{3,9})\\.?";
  private static final String YEAR = "(?<year>\\d{4})";

  private static final Pattern YEAR_FIRST =
      Pattern.compile(YEAR + "[-/._年](?<month>\\d{1,2})[-/._月]" + DAY + "日?" + TIME);

  /** The rarer spellings, which are compiled only when one is met. */
  private static final class Rare {
    static final Pattern EITHER_ORDER =
        Pattern.compile(DAY + "[-/.](?<month>\\d{1,2})[-/.]" + YEAR + TIME);
    static final List<Pattern> SPELLINGS =
        List.of(
            Pattern.compile(WEEKDAY + DAY + "\\.?[- ]" + MONTH_NAME + ",?[- ]" + YEAR + TIME),
            Pattern.compile(WEEKDAY + MONTH_NAME + " " + DAY + ",? " + YEAR + TIME),
            Pattern.compile(YEAR + "(?<month>\\d{2})(?<day>\\d{2})" + TIME));

    private Rare() {}
  }

  private Dates() {}

  /** Empty when the text is no date, or could be either of two, as 01/02/2026 could. */
  public static Optional<Instant> parse(String text) {
    String upper = text.strip().toUpperCase(Locale.ROOT);
    try {
      Matcher date = YEAR_FIRST.matcher(upper);
      if (date.matches()) {
        return Optional.of(instant(date, month(date), number(date, "day")));
      }
      return upper.isEmpty() ? Optional.empty() : parseRare(upper);
    } catch (DateTimeException e) {
      return Optional.empty();
    }
  }

  private static Optional<Instant> parseRare(String text) {
    for (Pattern spelling : Rare.SPELLINGS) {
      Matcher date = spelling.matcher(text);
      if (date.matches()) {
        return Optional.of(instant(date, month(date), number(date, "day")));
      }
    }
    Matcher date = Rare.EITHER_ORDER.matcher(text);
    if (!date.matches()) {
      return Optional.empty();
    }
    int smaller = Math.min(number(date, "day"), month(date));
    int larger = Math.max(number(date, "day"), month(date));
    return larger > 12 || larger == smaller
        ? Optional.of(instant(date, smaller, larger))
        : Optional.empty();
  }

  private static Instant instant(Matcher date, int month, int day) {
    String fraction = Objects.requireNonNullElse(date.group("fraction"), "");
    int nanos = Integer.parseInt((fraction + "000000000").substring(0, 9));
    String offset = date.group("offset");
    return LocalDate.of(number(date, "year"), month, day)
        .atTime(hour(date), number(date, "minute"), number(date, "second"), nanos)
        .toInstant(offset == null ? ZoneOffset.UTC : ZoneOffset.of(offset));
  }

  private static int month(Matcher date) {
    String name = date.group("month");
    if (Character.isDigit(name.charAt(0))) {
      return Integer.parseInt(name);
    }
    for (Month month : Month.values()) {
      if (month.name().startsWith(name)) {
        return month.getValue();
      }
    }
    throw new DateTimeException(name);
  }

  private static int hour(Matcher date) {
    String half = date.group("half");
    int hour = number(date, "hour");
    return half == null || hour > 12 ? hour : hour % 12 + (half.equals("P") ? 12 : 0);
  }

  private static int number(Matcher date, String group) {
    return date.group(group) == null ? 0 : Integer.parseInt(date.group(group));
  }
}
