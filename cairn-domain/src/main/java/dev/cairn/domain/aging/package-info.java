/** How memory grows old: conditions that have come true, and entries that lost their subject. */
@NullMarked
package dev.cairn.domain.aging;

import org.jspecify.annotations.NullMarked;
