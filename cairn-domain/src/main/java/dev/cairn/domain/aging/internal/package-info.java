/** Evaluates revisit conditions, and notices stale entries. */
@NullMarked
package dev.cairn.domain.aging.internal;

import org.jspecify.annotations.NullMarked;
