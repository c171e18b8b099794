package dev.cairn.domain.recall.internal.lexical;

/**
 * An entry that bears on a task.
 *
 * @param position the entry's index in the corpus
 * @param strong whether the match is beyond doubt
 * @param name the subject or rejected alternative that the task comes closest to, or empty
 */
public record Match(int position, boolean strong, String name) {}
