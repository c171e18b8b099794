package dev.cairn.store.markdown.text;

import dev.cairn.domain.text.internal.Dates;
import dev.cairn.domain.text.internal.Text;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.Optional;

/** Reads typed dates and times. Cairn's own spelling takes a short cut, since boot reads it. */
public final class TypedDates {
  private static final int ISO_DATE_LENGTH = "2026-03-14".length();

  private TypedDates() {}

  public static Optional<LocalDate> date(String text) {
    try {
      if (text.length() == ISO_DATE_LENGTH && text.charAt(4) == '-' && text.charAt(7) == '-') {
        return Optional.of(
            LocalDate.of(number(text, 0, 4), number(text, 5, 7), number(text, 8, 10)));
      }
    } catch (DateTimeException | NumberFormatException e) {
      return Optional.empty();
    }
    return !hasDigit(text)
        ? Optional.empty()
        : Dates.parse(Text.normalize(text)).map(time -> LocalDate.ofInstant(time, ZoneOffset.UTC));
  }

  /** {@code 16:20}, {@code 9:05} or {@code 16:20:30}, with either colon. */
  public static Optional<LocalTime> time(String text) {
    String[] parts = text.replace('：', ':').split(":", -1);
    if (parts.length < 2 || parts.length > 3 || parts[1].length() != 2) {
      return Optional.empty();
    }
    try {
      int second = parts.length == 3 ? Integer.parseInt(parts[2]) : 0;
      return Optional.of(
          LocalTime.of(Integer.parseInt(parts[0]), Integer.parseInt(parts[1]), second));
    } catch (DateTimeException | NumberFormatException e) {
      return Optional.empty();
    }
  }

  private static boolean hasDigit(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (Character.isDigit(text.charAt(i))) {
        return true;
      }
    }
    return false;
  }

  private static int number(String text, int from, int to) {
    return Integer.parseInt(text, from, to, 10);
  }
}
