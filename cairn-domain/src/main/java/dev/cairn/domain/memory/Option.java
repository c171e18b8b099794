package dev.cairn.domain.memory;

/** Something that was chosen or rejected, and why (empty when nobody said). */
public record Option(String what, String reason) {}
