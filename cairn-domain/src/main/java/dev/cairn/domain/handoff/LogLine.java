package dev.cairn.domain.handoff;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.Optional;

/**
 * One line of the work log, in the writer's local time. A line typed in an editor may lack a date
 * or a time.
 */
public record LogLine(Optional<LocalDate> date, Optional<LocalTime> time, String text) {
  /** A line of this moment, to the minute. */
  public static LogLine at(LocalDateTime when, String text) {
    LocalTime minute = LocalTime.of(when.getHour(), when.getMinute());
    return new LogLine(Optional.of(when.toLocalDate()), Optional.of(minute), text);
  }

  /** The text, after as much of its date and time as is known. */
  public String display() {
    String when =
        (date.isPresent() ? date.get() + " " : "") + (time.isPresent() ? time.get() + " " : "");
    return when.isEmpty() ? text : when + "| " + text;
  }

  /** When it was written, if the line says so to the minute. */
  public Optional<Instant> instant(ZoneId zone) {
    return date.flatMap(day -> time.map(day::atTime)).map(when -> when.atZone(zone).toInstant());
  }
}
