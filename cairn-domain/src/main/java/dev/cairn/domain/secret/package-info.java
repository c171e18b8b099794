/** Finds credentials in text, so that they are never stored. */
@NullMarked
package dev.cairn.domain.secret;

import org.jspecify.annotations.NullMarked;
