package dev.cairn.domain.check;

/** A line, from 1, of a file whose path is relative to the project. */
public record Location(String file, int line) {}
