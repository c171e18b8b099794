package dev.cairn.domain.handoff;

import java.time.LocalDate;
import java.time.LocalTime;
import java.util.Optional;

/**
 * One line of the work log, in the writer's local time. A line typed in an editor may lack a date
 * or a time.
 */
public record LogLine(Optional<LocalDate> date, Optional<LocalTime> time, String text) {}
