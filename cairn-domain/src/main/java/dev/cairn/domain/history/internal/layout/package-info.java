/** Files that moved, and the lessons from moving many. */
@NullMarked
package dev.cairn.domain.history.internal.layout;

import org.jspecify.annotations.NullMarked;
