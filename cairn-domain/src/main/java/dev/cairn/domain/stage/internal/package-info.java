/** Infers the stage from activity. */
@NullMarked
package dev.cairn.domain.stage.internal;

import org.jspecify.annotations.NullMarked;
