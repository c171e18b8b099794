/** Passages for a model to distil, its answer, and what became of that. */
@NullMarked
package dev.cairn.domain.learning;

import org.jspecify.annotations.NullMarked;
