/** A benchmark that drives Cairn as hooks and agents do: through its launcher. */
@NullMarked
package dev.cairn.bench;

import org.jspecify.annotations.NullMarked;
