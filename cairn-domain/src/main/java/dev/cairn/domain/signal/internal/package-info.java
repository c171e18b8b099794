/** Repairs what the original tool's entries lack. */
@NullMarked
package dev.cairn.domain.signal.internal;

import org.jspecify.annotations.NullMarked;
