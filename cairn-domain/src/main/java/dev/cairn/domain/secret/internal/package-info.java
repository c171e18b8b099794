/** Finds credentials in text, so that they are never stored. */
@NullMarked
package dev.cairn.domain.secret.internal;

import org.jspecify.annotations.NullMarked;
