/** The commits that undo, replace, drop or stop something, as passages. */
@NullMarked
package dev.cairn.domain.history.internal.passage;

import org.jspecify.annotations.NullMarked;
