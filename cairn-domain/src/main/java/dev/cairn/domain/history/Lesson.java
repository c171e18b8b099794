package dev.cairn.domain.history;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.signal.SignalType;

/**
 * Something that history teaches, as the entry that it would be in the store. The entry is the same
 * on every machine, and its origin is {@code git}.
 *
 * <p>Its first commit ref is the commit that taught it; a revert's further commit refs are the
 * commits that were undone. A lesson about packages has their ecosystem as its category, and a
 * {@code dependency:NAME} rule for each package that it rules out.
 *
 * @param worthSaving whether it is certain and useful enough to be written to the store unasked;
 *     the others are served only to a task that names them
 */
public record Lesson(SignalType type, Entry entry, boolean worthSaving) {}
