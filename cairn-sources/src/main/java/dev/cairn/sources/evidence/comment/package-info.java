/** Passages of comments in code. */
@NullMarked
package dev.cairn.sources.evidence.comment;

import org.jspecify.annotations.NullMarked;
