/** Ordering entries by how much they bear on a task, and telling a sure match from a guess. */
@NullMarked
package dev.cairn.domain.recall.ranking;

import org.jspecify.annotations.NullMarked;
