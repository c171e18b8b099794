/** The phase that a project is in, and what that means for changes. */
@NullMarked
package dev.cairn.domain.stage;

import org.jspecify.annotations.NullMarked;
