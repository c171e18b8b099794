/** Entries: what a project decided, rejected, tried or put off, and why. */
@NullMarked
package dev.cairn.domain.memory;

import org.jspecify.annotations.NullMarked;
