package dev.cairn.domain.format;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads dates as people write them. A time without a zone is in UTC. */
public final class Dates {

  private static final Pattern YEAR_FIRST =
      Pattern.compile(
          "(\\d{4})[-/._年](\\d{1,2})[-/._月](\\d{1,2})日?"
              + "(?:[Tt ]+(\\d{1,2}):(\\d{2})(?::(\\d{2})(?:\\.(\\d{1,9}))?)?)?"
              + " *(?:[Zz]|UTC|([+-]\\d{2}(?::?\\d{2})?))?");

  private Dates() {}

  /** Empty when the text is no date, or could be either of two. */
  public static Optional<Instant> parse(String text) {
    try {
      Matcher date = YEAR_FIRST.matcher(text.strip());
      return date.matches() ? Optional.of(instant(date)) : Optional.empty();
    } catch (DateTimeException e) {
      return Optional.empty();
    }
  }

  private static Instant instant(Matcher date) {
    String fraction = Objects.requireNonNullElse(date.group(7), "");
    int nanos = Integer.parseInt((fraction + "000000000").substring(0, 9));
    return LocalDate.of(number(date, 1), number(date, 2), number(date, 3))
        .atTime(number(date, 4), number(date, 5), number(date, 6), nanos)
        .toInstant(date.group(8) == null ? ZoneOffset.UTC : ZoneOffset.of(date.group(8)));
  }

  private static int number(Matcher date, int group) {
    return date.group(group) == null ? 0 : Integer.parseInt(date.group(group));
  }
}
