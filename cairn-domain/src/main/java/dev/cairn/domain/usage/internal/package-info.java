/** Noting each use of the memory, and summing the notes up. */
@NullMarked
package dev.cairn.domain.usage.internal;

import org.jspecify.annotations.NullMarked;
