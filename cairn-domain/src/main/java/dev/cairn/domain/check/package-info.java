/** Holds a change against what the project has rejected, dropped, reverted or forbidden. */
@NullMarked
package dev.cairn.domain.check;

import org.jspecify.annotations.NullMarked;
