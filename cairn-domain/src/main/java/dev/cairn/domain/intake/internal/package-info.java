/** The gate that all text passes before it is stored. */
@NullMarked
package dev.cairn.domain.intake.internal;

import org.jspecify.annotations.NullMarked;
