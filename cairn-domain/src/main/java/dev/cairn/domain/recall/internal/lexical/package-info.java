/** Ordering entries by how much they bear on a task, and telling a sure match from a guess. */
@NullMarked
package dev.cairn.domain.recall.internal.lexical;

import org.jspecify.annotations.NullMarked;
