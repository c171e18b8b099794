/** Lessons from changes that were tried and taken back. */
@NullMarked
package dev.cairn.domain.history.internal.revert;

import org.jspecify.annotations.NullMarked;
