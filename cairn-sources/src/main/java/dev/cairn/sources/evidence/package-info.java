/** Readers that cut tracked files into passages. */
@NullMarked
package dev.cairn.sources.evidence;

import org.jspecify.annotations.NullMarked;
