package dev.cairn.domain.recall.internal;

/**
 * A line of the log, NOW or STATE, or what a session left unresolved.
 *
 * @param source what it is a line of, such as {@code log}
 * @param place where in the source it is, such as a line number or a time; may be empty
 */
public record HandoffLine(String source, String place, String text) {}
