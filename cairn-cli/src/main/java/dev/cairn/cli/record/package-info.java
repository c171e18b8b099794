/** The commands that add to the memory. */
@NullMarked
package dev.cairn.cli.record;

import org.jspecify.annotations.NullMarked;
