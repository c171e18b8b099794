package dev.cairn.domain.store;

import dev.cairn.domain.memory.Entry;

/**
 * An entry whose file a merge left with conflict markers, as each side of them has it.
 *
 * @param file as its {@link Damage} names it
 */
public record Contested(String file, Entry ours, Entry theirs) {}
